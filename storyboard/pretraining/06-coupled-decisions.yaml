schema: 1
title: One model, four coupled decisions
sections: ['3']
concepts: [data-curation, scaling-laws, training-recipe, long-context-training]
beats:
  - id: coupled-decisions
    title: Move one decision, and the others follow
    scene: CoupledDecisions
    evidence: illustrative
    boundary: The tiles and losses are invented. They count what each choice costs, not what it gains.
    steps:
      - say: Data, size, recipe and context all draw on one compute budget. Picture it as {budget} tiles.
        do: show_budget
      - say: Each page of data costs one column, as tall as the model is large. Pages read in long windows cost extra.
        do:
          - lay_out
          - {action: mark_long, at: Pages read}
      - say: The learning rate is timed to finish with the last page. A teaching formula scores the plan.
        do: show_schedule
        cites: &teaching a teaching formula, not K3's
      - say: Now tighten the filter, until only {pool} pages survive. The run has to repeat them. Repeats teach less, so the loss goes up.
        do:
          - {action: filter, pool: 12}
          - {action: repeat, at: The run has}
        cites: *teaching
      - say: The same tiles now do better as a larger model, reading fewer pages. But then the run ends before its schedule does, so the schedule must change too.
        do:
          - resize
          - {action: refit, at: so the schedule}
        cites: *teaching
      - say: Ask for more long windows, and they take tiles from the rest. The best size comes back down, and the schedule moves again.
        do:
          - {action: lengthen, long: 6}
          - {action: resize, at: The best size}
          - {action: refit, at: moves again}
        cites: *teaching
      - say: K3's plan is filtered text and images, {active:.0f} billion active parameters, a cosine schedule, and long windows last. The result is a base model, ready for post-training.
        do: report
