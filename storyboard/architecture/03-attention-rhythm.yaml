schema: 1
title: Build a 3:1 attention rhythm
sections: ['2.1']
concepts: [kda, gated-mla]
beats:
  - id: attention-rhythm
    title: Build a 3:1 attention rhythm
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
        - name: Gated MLA with NoPE
          formula: y_t = W_o [σ(W_g x_t) ⊙ MLA(x_t)]
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
      - say: Gated MLA with NoPE. Latent attention runs with no position signal, and a gate turns each output channel up or down.
        do: {action: introduce, concept: 2}
