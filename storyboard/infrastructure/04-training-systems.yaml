schema: 1
title: Balance work, memory, and the critical path
sections: ['5.2', 5.2.1, 5.2.2, 5.2.3]
concepts: [moe-routing, checkpointing, vision-transformer, gpu-kernels, zero-copy-communication, unified-activation-manager, gradient-buffer-reuse, p2p-muon, decoupled-encoder-process]
beats:
  - id: moonep-balance
    title: Top-k mixture-of-experts routing
    scene: Draft
    draft: true
    concepts: [moe-routing]
    params:
      concepts:
        - name: Top-k mixture-of-experts routing
          formula: s = σ(W_r x); T = top-k(s + b); p_j = s_j / Σ_(r∈T) s_r
    steps:
      - say: Top-k mixture-of-experts routing. Score plus bias picks a token's experts, and the scores alone set their weights.
        do: {action: introduce, concept: 1}
  - id: zero-copy-dispatch
    title: Training checkpointing
    scene: Draft
    draft: true
    concepts: [checkpointing, vision-transformer]
    params:
      concepts:
        - name: Training checkpointing
          formula: keep some activations → recompute the rest
        - name: Vision Transformer patchification
          formula: patches(image) → projection → visual tokens
    steps:
      - say: Training checkpointing. A checkpoint is saved to restart from; in the report, it is an activation kept for recomputing others.
        do: {action: introduce, concept: 1}
      - say: Vision Transformer patchification. A picture is cut into a grid of squares, and each square becomes a vector.
        do: {action: introduce, concept: 2}
  - id: activation-memory
    title: GPU kernels
    scene: Draft
    draft: true
    concepts: [gpu-kernels]
    params:
      concepts:
        - name: GPU kernels
          formula: operator → GPU program
    steps:
      - say: GPU kernels. A kernel is one small program that thousands of GPU threads run together.
        do: {action: introduce, concept: 1}
  - id: gradient-sharding
    title: Zero-copy communication
    scene: Draft
    draft: true
    concepts: [zero-copy-communication, unified-activation-manager]
    params:
      concepts:
        - name: Zero-copy communication
          formula: network → planned slot → matrix multiply
        - name: Unified activation manager
          formula: peak = max_t Σ_i size_i · live_i(t)
    steps:
      - say: Zero-copy communication. A token is sent straight to the slot where its expert will read it.
        do: {action: introduce, concept: 1}
      - say: Unified activation manager. Each saved tensor declares whether it is recomputed, compressed or moved off the GPU.
        do: {action: introduce, concept: 2}
  - id: p2p-muon
    title: Gradient-buffer reuse
    scene: Draft
    draft: true
    concepts: [gradient-buffer-reuse]
    params:
      concepts:
        - name: Gradient-buffer reuse
          formula: disjoint lifetimes → shared storage
    steps:
      - say: Gradient-buffer reuse. Memory set aside for gradients is lent out while it holds none.
        do: {action: introduce, concept: 1}
  - id: encoder-in-bubbles
    title: P2P-based Muon orthogonalization
    scene: Draft
    draft: true
    concepts: [p2p-muon, decoupled-encoder-process]
    params:
      concepts:
        - name: P2P-based Muon orthogonalization
          formula: owner pulls shards → Newton–Schulz → update
        - name: Decoupled Encoder Process
          formula: vision work → pipeline bubbles
    steps:
      - say: P2P-based Muon orthogonalization. Each device fetches the pieces of only those matrices that it has to update.
        do: {action: introduce, concept: 1}
      - say: Decoupled Encoder Process. Image encoding is split from the language model and fitted into the pipeline's idle moments.
        do: {action: introduce, concept: 2}
