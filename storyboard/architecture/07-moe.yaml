schema: 1
title: Route sparsely without losing stability
sections: ['2.3', 2.3.1, 2.3.2, 2.3.3]
concepts: [moe-routing, rmsnorm, swiglu, situ-glu, quantile-balancing]
beats:
  - id: moe-dispatch
    title: Route sparsely without losing stability
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Top-k mixture-of-experts routing
          formula: s = σ(W_r x); T = top-k(s + b); p_j = s_j / Σ_(r∈T) s_r
        - name: RMSNorm
          formula: g ⊙ x / √(mean(x²) + ε)
        - name: SwiGLU
          formula: Swish(W_g x) ⊙ W_u x
        - name: SiTU-GLU
          formula: β_1 tanh(a/β_1) ⊙ σ(a) ⊙ β_2 tanh(u/β_2)
        - name: Quantile Balancing
          formula: b_j = −quantile_(1−k/n)(margins of j); b ← b − mean(b)
    steps:
      - say: Top-k mixture-of-experts routing. Score plus bias picks a token's experts, and the scores alone set their weights.
        do: {action: introduce, concept: 1}
      - say: RMSNorm. A vector is brought to a standard size, then each channel gets a learned gain.
        do: {action: introduce, concept: 2}
      - say: SwiGLU. Two projections are multiplied, one through a smooth gate, and neither has an upper limit.
        do: {action: introduce, concept: 3}
      - say: SiTU-GLU. Both branches of the gated unit level off smoothly, so their product has a ceiling.
        do: {action: introduce, concept: 4}
      - say: Quantile Balancing. Each expert's bias jumps to the level at which it would get its fair share of tokens.
        do: {action: introduce, concept: 5}
