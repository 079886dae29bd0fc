schema: 1
title: Make recurrence parallel without changing it
sections: ['5.1', 5.1.1, 5.1.2]
concepts: [kda, gpu-kernels, fast-weights]
beats:
  - id: chunkwise-kda
    title: Kimi Delta Attention
    scene: Draft
    draft: true
    concepts: [kda]
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
  - id: kda-context-parallel
    title: GPU kernels
    scene: Draft
    draft: true
    concepts: [gpu-kernels, fast-weights]
    params:
      concepts:
        - name: GPU kernels
          formula: operator → GPU program
        - name: Fast weights and DeltaNet
          formula: S_t = S_(t−1) + β_t k_t (v_t − S_(t−1)^T k_t)^T
    steps:
      - say: GPU kernels. A kernel is one small program that thousands of GPU threads run together.
        do: {action: introduce, concept: 1}
      - say: Fast weights and DeltaNet. A small matrix serves as memory, and every token edits it as it passes.
        do: {action: introduce, concept: 2}
