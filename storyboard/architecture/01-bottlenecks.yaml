schema: 1
title: One token meets three bottlenecks
sections: ['2']
concepts: [kda, attnres, moe-routing]
beats:
  - id: three-bottlenecks
    title: One token meets three bottlenecks
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
        - name: Block Attention Residuals
          formula: α_i = softmax_i(w_l · RMSNorm(b_i)); h_l = Σ_i α_i b_i
        - name: Top-k mixture-of-experts routing
          formula: s = σ(W_r x); T = top-k(s + b); p_j = s_j / Σ_(r∈T) s_r
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
      - say: Block Attention Residuals. Layers are summed in blocks, and each layer attends over those sums and the embedding.
        do: {action: introduce, concept: 2}
      - say: Top-k mixture-of-experts routing. Score plus bias picks a token's experts, and the scores alone set their weights.
        do: {action: introduce, concept: 3}
