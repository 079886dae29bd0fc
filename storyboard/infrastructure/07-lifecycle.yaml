schema: 1
title: Architecture becomes an operating system
sections: ['5']
concepts: [kda, moe-routing, kv-cache, persistent-state, gpu-kernels]
beats:
  - id: state-lifecycle
    title: Each kind of state has somewhere to wait
    scene: StateLifecycle
    evidence: illustrative
    sections: ['5.3']
    boundary: The turns and sizes are ours. The report describes the parts, and traces no agent through them.
    steps:
      - say: These systems work together. Watch one agent through three turns.
        do: show_places
      - say: While the model writes, kernels update its KDA state in place, and its attention cache grows page by page.
        do: generate
      - say: Each token also visits {active} of {experts} experts in a layer. That choice is made afresh, so the next turn needs none of it.
        do: name_experts
      - say: Then the agent calls a tool. Its sandbox wakes and changes a file, while its pages wait on the GPU.
        do: call_tool
      - say: When the model writes again, it is the sandbox that waits, paused.
        do:
          - {action: generate, turn: 1}
          - {action: name_pause, at: paused}
      - say: During the next call, other agents need the room. Cache and state drop into the CPU pool together.
        do:
          - {action: call_tool, turn: 1, ticks: 2}
          - {action: evict, at: Cache and state}
      - say: They return for the third turn, and nothing is computed twice. Without the pool, {lost} pages would be.
        do:
          - {action: generate, turn: 2}
          - {action: count_saving, at: Without the pool}
      - say: "So three things outlive a turn: a growing cache, a fixed state, and a changed world. Giving each somewhere to wait is the work of an operating system."
        do:
          - {action: trace, kind: cache, at: a growing cache}
          - {action: trace, kind: state, at: a fixed state}
          - {action: trace, kind: files, at: a changed world}
