schema: 1
title: KDA stores a correctable memory, not a list
sections: [2.1.1]
concepts: [fast-weights, kda, kv-cache]
beats:
  - id: kda-state-update
    title: KDA stores a correctable memory, not a list
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Fast weights and DeltaNet
          formula: S_t = S_(t−1) + β_t k_t (v_t − S_(t−1)^T k_t)^T
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
        - name: KV cache
          formula: size = tokens × layers × KV width
    steps:
      - say: Fast weights and DeltaNet. A small matrix serves as memory, and every token edits it as it passes.
        do: {action: introduce, concept: 1}
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 2}
      - say: KV cache. Past keys and values are saved to avoid redoing them, so memory grows with each token.
        do: {action: introduce, concept: 3}
