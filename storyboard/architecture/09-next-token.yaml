schema: 1
title: Three routes converge on one next token
sections: ['2']
concepts: [kda, gated-mla, attnres, moe-routing, per-head-muon]
beats:
  - id: one-next-token
    title: Three routes converge on one next token
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
        - name: Gated MLA with NoPE
          formula: y_t = W_o [σ(W_g x_t) ⊙ MLA(x_t)]
        - name: Block Attention Residuals
          formula: α_i = softmax_i(w_l · RMSNorm(b_i)); h_l = Σ_i α_i b_i
        - name: Top-k mixture-of-experts routing
          formula: s = σ(W_r x); T = top-k(s + b); p_j = s_j / Σ_(r∈T) s_r
        - name: Per-Head Muon
          formula: ΔW_h ∝ −NS(M_h), for each head h of Q, K and V
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
      - say: Gated MLA with NoPE. Latent attention runs with no position signal, and a gate turns each output channel up or down.
        do: {action: introduce, concept: 2}
      - say: Block Attention Residuals. Layers are summed in blocks, and each layer attends over those sums and the embedding.
        do: {action: introduce, concept: 3}
      - say: Top-k mixture-of-experts routing. Score plus bias picks a token's experts, and the scores alone set their weights.
        do: {action: introduce, concept: 4}
      - say: Per-Head Muon. Query, key and value updates are evened out one head at a time, so no head drowns the others.
        do: {action: introduce, concept: 5}
