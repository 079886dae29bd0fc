schema: 1
title: Architecture becomes an operating system
sections: ['5']
concepts: [kda, moe-routing, kv-cache, persistent-state, gpu-kernels]
beats:
  - id: state-lifecycle
    title: Architecture becomes an operating system
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
        - name: Top-k mixture-of-experts routing
          formula: s = σ(W_r x); T = top-k(s + b); p_j = s_j / Σ_(r∈T) s_r
        - name: KV cache
          formula: size = tokens × layers × KV width
        - name: Persistent state
          formula: s_(t+1) = f(s_t, a_t, e_t)
        - name: GPU kernels
          formula: operator → GPU program
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
      - say: Top-k mixture-of-experts routing. Score plus bias picks a token's experts, and the scores alone set their weights.
        do: {action: introduce, concept: 2}
      - say: KV cache. Past keys and values are saved to avoid redoing them, so memory grows with each token.
        do: {action: introduce, concept: 3}
      - say: Persistent state. The world remembers what the agent did, even after the context forgets.
        do: {action: introduce, concept: 4}
      - say: GPU kernels. A kernel is one small program that thousands of GPU threads run together.
        do: {action: introduce, concept: 5}
