schema: 1
title: Keep trajectories alive while compute moves elsewhere
sections: ['5.3', 5.3.1, 5.3.2]
concepts: [long-context-training, kv-cache, persistent-state, agentic-environments, external-state-pool, adaptive-throttling, gradient-buffer-reuse, overlaybd]
beats:
  - id: external-state-pool
    title: Progressive long-context training
    scene: Draft
    draft: true
    concepts: [long-context-training, kv-cache]
    params:
      concepts:
        - name: Progressive long-context training
          formula: 8K → 64K → 256K → 1M
        - name: KV cache
          formula: size = tokens × layers × KV width
    steps:
      - say: Progressive long-context training. The window is widened in stages, with data that rewards looking far back.
        do: {action: introduce, concept: 1}
      - say: KV cache. Past keys and values are saved to avoid redoing them, so memory grows with each token.
        do: {action: introduce, concept: 2}
  - id: adaptive-throttling
    title: Persistent state
    scene: Draft
    draft: true
    concepts: [persistent-state, agentic-environments]
    params:
      concepts:
        - name: Persistent state
          formula: s_(t+1) = f(s_t, a_t, e_t)
        - name: Agentic environments
          formula: (s, a) → (s', o)
    steps:
      - say: Persistent state. The world remembers what the agent did, even after the context forgets.
        do: {action: introduce, concept: 1}
      - say: Agentic environments. The model acts, the world changes, and the model sees what happened.
        do: {action: introduce, concept: 2}
  - id: borrowed-buffers
    title: External model-state pool
    scene: Draft
    draft: true
    concepts: [external-state-pool, adaptive-throttling]
    params:
      concepts:
        - name: External model-state pool
          formula: evicted prefix → (MLA cache, KDA state)
        - name: Adaptive throttling
          formula: concurrency_(t+1) = policy(load_t)
    steps:
      - say: External model-state pool. A prefix pushed off the GPU waits in host memory, so it need not be computed again.
        do: {action: introduce, concept: 1}
      - say: Adaptive throttling. Fewer requests are let in as the cache fills, and more as it empties.
        do: {action: introduce, concept: 2}
  - id: agent-sandboxes
    title: Gradient-buffer reuse
    scene: Draft
    draft: true
    concepts: [gradient-buffer-reuse, overlaybd]
    params:
      concepts:
        - name: Gradient-buffer reuse
          formula: disjoint lifetimes → shared storage
        - name: OverlayBD
          formula: disk = base image + overlay
    steps:
      - say: Gradient-buffer reuse. Memory set aside for gradients is lent out while it holds none.
        do: {action: introduce, concept: 1}
      - say: OverlayBD. Sandboxes share one read-only disk image, and each stores just its own changes.
        do: {action: introduce, concept: 2}
