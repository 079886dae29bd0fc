schema: 1
title: The machine is part of the model
sections: ['5']
concepts: [kda, moe-routing, long-context-training, gpu-kernels]
beats:
  - id: three-pressures
    title: The machine is part of the model
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
        - name: Top-k mixture-of-experts routing
          formula: s = σ(W_r x); T = top-k(s + b); p_j = s_j / Σ_(r∈T) s_r
        - name: Progressive long-context training
          formula: 8K → 64K → 256K → 1M
        - name: GPU kernels
          formula: operator → GPU program
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
      - say: Top-k mixture-of-experts routing. Score plus bias picks a token's experts, and the scores alone set their weights.
        do: {action: introduce, concept: 2}
      - say: Progressive long-context training. The window is widened in stages, with data that rewards looking far back.
        do: {action: introduce, concept: 3}
      - say: GPU kernels. A kernel is one small program that thousands of GPU threads run together.
        do: {action: introduce, concept: 4}
