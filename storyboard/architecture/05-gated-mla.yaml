schema: 1
title: Persist the small representation
sections: [2.1.2]
concepts: [low-rank-compression, deepseek-mla, nope, gated-mla]
beats:
  - id: gated-mla
    title: Persist the small representation
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Low-rank latent compression
          formula: c_t = W_c x_t, with c_t much shorter than x_t
        - name: Multi-Head Latent Attention
          formula: c_t = W_c x_t; (k_t, v_t) = W_up c_t
        - name: No positional encoding
          formula: q_t = W_q x_t; k_t = W_k c_t
        - name: Gated MLA with NoPE
          formula: y_t = W_o [σ(W_g x_t) ⊙ MLA(x_t)]
    steps:
      - say: Low-rank latent compression. A wide vector is squeezed through a narrow one that keeps what matters most.
        do: {action: introduce, concept: 1}
      - say: Multi-Head Latent Attention. Only a small latent is cached, and each head's keys and values are rebuilt from it.
        do: {action: introduce, concept: 2}
      - say: No positional encoding. These attention layers match on content alone, and leave word order to the recurrent layers.
        do: {action: introduce, concept: 3}
      - say: Gated MLA with NoPE. Latent attention runs with no position signal, and a gate turns each output channel up or down.
        do: {action: introduce, concept: 4}
