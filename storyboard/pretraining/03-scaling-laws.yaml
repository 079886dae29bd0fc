schema: 1
title: Compute draws a constraint curve
sections: ['3.2']
concepts: [scaling-laws, compute-allocation, model-data-tradeoffs]
beats:
  - id: fit-a-scaling-law
    title: Empirical scaling laws
    scene: Draft
    draft: true
    concepts: [scaling-laws]
    params:
      concepts:
        - name: Empirical scaling laws
          formula: L(N, D) = L_inf + A·N^(−α) + B·D^(−β)
    steps:
      - say: Empirical scaling laws. A curve fitted to small runs forecasts the loss of a large one.
        do: {action: introduce, concept: 1}
  - id: iso-compute
    title: Empirical scaling laws
    scene: Draft
    draft: true
    concepts: [scaling-laws]
    params:
      concepts:
        - name: Empirical scaling laws
          formula: L(N, D) = L_inf + A·N^(−α) + B·D^(−β)
    steps:
      - say: Empirical scaling laws. A curve fitted to small runs forecasts the loss of a large one.
        do: {action: introduce, concept: 1}
  - id: retune-the-optimum
    title: Compute allocation
    scene: Draft
    draft: true
    concepts: [compute-allocation]
    params:
      concepts:
        - name: Compute allocation
          formula: C ≈ 6 N D
    steps:
      - say: Compute allocation. A fixed budget has to be divided between a bigger model and a longer run.
        do: {action: introduce, concept: 1}
  - id: cosine-or-wsd
    title: Compute allocation
    scene: Draft
    draft: true
    concepts: [compute-allocation]
    params:
      concepts:
        - name: Compute allocation
          formula: C ≈ 6 N D
    steps:
      - say: Compute allocation. A fixed budget has to be divided between a bigger model and a longer run.
        do: {action: introduce, concept: 1}
  - id: efficiency-gap
    title: Model–data tradeoffs
    scene: Draft
    draft: true
    concepts: [model-data-tradeoffs]
    params:
      concepts:
        - name: Model–data tradeoffs
          formula: D = C / (6 N)
    steps:
      - say: Model–data tradeoffs. At equal compute, a model twice the size sees half as many tokens.
        do: {action: introduce, concept: 1}
