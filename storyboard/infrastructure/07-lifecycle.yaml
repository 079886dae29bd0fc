schema: 1
title: Architecture becomes an operating system
sections: ['5']
concepts: [kda, moe-routing, kv-cache, persistent-state, gpu-kernels]
beats:
  - id: state-lifecycle
    title: Each kind of state has somewhere to wait
    scene: StateLifecycle
    evidence: illustrative
    boundary: A composite of serving (ring, budget) and of rollouts (CPU pool, sandbox).
    steps:
      - say: Follow one turn of one agent, through the systems that we have met.
        do: arrive
      - say: Hashing sends it to the cluster that holds its cache, and it takes a place in its class's budget.
        do:
          - find_cluster
          - {action: admit, at: takes a place}
      - say: Its attention entries and its KDA state are restored, up to a position where both exist.
        do: restore
      - say: Kernels carry the state over the new tokens, and the cache gains a page. In each expert layer, a token wakes just {active} of {experts} experts.
        do:
          - compute
          - {action: route, at: In each expert}
      - say: Then the agent calls a tool, which changes files in its sandbox. Meanwhile a neighbour grows, and the idle pages are pushed out to the CPU.
        do:
          - call_tool
          - {action: evict, at: Meanwhile}
      - say: They come back together, and the next turn starts where this one stopped.
        do: resume
      - say: A growing cache, a fixed state, and a changed world all outlive the turn. Placing, sharing and restoring them is the work of an operating system.
        do: ring_states
      - say: The report describes these parts separately, and never traces one request through them all.
