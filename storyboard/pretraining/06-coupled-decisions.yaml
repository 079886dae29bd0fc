schema: 1
title: One model, four coupled decisions
sections: ['3']
concepts: [data-curation, scaling-laws, training-recipe, long-context-training]
beats:
  - id: coupled-decisions
    title: One model, four coupled decisions
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Pretraining data curation
          formula: keep = good quality and not a duplicate
        - name: Empirical scaling laws
          formula: L(N, D) = L_inf + A·N^(−α) + B·D^(−β)
        - name: Training recipe
          formula: warm-up, cosine decay, weight decay 0.1
        - name: Progressive long-context training
          formula: 8K → 64K → 256K → 1M
    steps:
      - say: Pretraining data curation. What a model can learn is settled first by what is let into its corpus.
        do: {action: introduce, concept: 1}
      - say: Empirical scaling laws. A curve fitted to small runs forecasts the loss of a large one.
        do: {action: introduce, concept: 2}
      - say: Training recipe. The optimizer, its schedule and its safeguards are chosen to work as a set.
        do: {action: introduce, concept: 3}
      - say: Progressive long-context training. The window is widened in stages, with data that rewards looking far back.
        do: {action: introduce, concept: 4}
