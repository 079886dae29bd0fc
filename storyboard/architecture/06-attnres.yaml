schema: 1
title: Residuals become attention over depth
sections: ['2.2']
concepts: [residual-connections, rmsnorm, attnres]
beats:
  - id: depth-attention
    title: Residuals become attention over depth
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Residual connections
          formula: h_l = h_(l−1) + f_l(h_(l−1))
        - name: RMSNorm
          formula: g ⊙ x / √(mean(x²) + ε)
        - name: Block Attention Residuals
          formula: α_i = softmax_i(w_l · RMSNorm(b_i)); h_l = Σ_i α_i b_i
    steps:
      - say: Residual connections. Every layer adds its output to one running total.
        do: {action: introduce, concept: 1}
      - say: RMSNorm. A vector is brought to a standard size, then each channel gets a learned gain.
        do: {action: introduce, concept: 2}
      - say: Block Attention Residuals. Layers are summed in blocks, and each layer attends over those sums and the embedding.
        do: {action: introduce, concept: 3}
