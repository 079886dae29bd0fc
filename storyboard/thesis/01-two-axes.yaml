schema: 1
title: Separate pretraining scale from test-time scale
sections: ['1']
concepts: [llm-scaling, test-time-scaling, model-scaling]
beats:
  - id: two-axes
    title: Separate pretraining scale from test-time scale
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Language-model scaling
          formula: L(N, D) = L_inf + A·N^(−α) + B·D^(−β)
        - name: Test-time scaling
          formula: quality = f(model, effort, verification)
        - name: Model scaling
          formula: capacity ≠ active compute ≠ training compute
    steps:
      - say: Language-model scaling. Loss falls in a predictable way as a model gains parameters and data.
        do: {action: introduce, concept: 1}
      - say: Test-time scaling. A finished model can do better by working longer on each problem.
        do: {action: introduce, concept: 2}
      - say: Model scaling. Parameters stored, parameters used per token, and compute spent are three different sizes.
        do: {action: introduce, concept: 3}
