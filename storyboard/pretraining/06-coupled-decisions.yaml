schema: 1
title: One model, four coupled decisions
sections: ['3']
concepts: [data-curation, scaling-laws, training-recipe, long-context-training]
beats:
  - id: coupled-decisions
    title: Move one decision, and the others follow
    scene: CoupledDecisions
    evidence: illustrative
    boundary: A teaching model with invented numbers. None of these sizes or token counts is K3's.
    steps:
      - say: We have chosen what to read, how large a model to train, how fast to step, and how far to look. All four share one compute budget.
        do:
          - {action: recall, decision: data}
          - {action: recall, decision: scale, at: how large}
          - {action: recall, decision: recipe, at: how fast}
          - {action: recall, decision: context, at: how far}
      - say: In this toy plan, tighten the filter. The run must now read its data {passes:.1f} times, and repeats teach less.
        do:
          - remember
          - {action: filter, pool: 20, at: tighten}
      - say: That bends the loss curve. The best model is now larger, and reads fewer tokens.
        do: resize
      - say: So the cosine has to finish sooner, and the long windows have to start earlier.
        do:
          - {action: follow, decision: recipe}
          - {action: follow, decision: context, at: and the long}
      - say: Or give those long windows a quarter of the tokens. They cost more, so the same budget buys a shorter run.
        do: {action: lengthen, share: 0.25}
      - say: The best size moves back down, and the schedule and the repeats shift with it.
        do: resize
      - say: Loosen the filter, and everything moves again. The report outlines K3's four choices, but keeps most of the numbers back.
        do:
          - {action: filter, pool: 80}
          - resize
