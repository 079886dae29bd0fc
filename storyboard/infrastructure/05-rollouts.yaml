schema: 1
title: Keep trajectories alive while compute moves elsewhere
sections: ['5.3', 5.3.1, 5.3.2]
concepts: [long-context-training, kv-cache, persistent-state, agentic-environments, external-state-pool, adaptive-throttling, gradient-buffer-reuse, overlaybd]
beats:
  - id: external-state-pool
    title: An evicted cache waits in CPU memory
    scene: ExternalStatePool
    evidence: miniature
    sections: [5.3.1]
    concepts: [long-context-training, kv-cache, external-state-pool]
    boundary: Toy pools, with transfers that arrive in time. The report gives no pool size or hit rate.
    steps:
      - say: In reinforcement learning, contexts reach a million tokens, on the same GPUs that train the model. Picture an agent's cache as a spool. The core is its KDA state, and every token winds on an attention entry.
        do: wind
      - say: Agent A stops to run its tests. The others keep growing, and its cache is evicted to make room.
        do:
          - call_tool
          - {action: grow_others, at: The others}
      - say: Building a cache from existing text is called prefill. When room opens, this agent's whole history must be prefilled again.
        do: prefill_again
      - say: So between training steps, K3 moves the weights and optimizer state to disk. The CPU memory they leave becomes a pool.
        do: {action: clear_cpu, at: moves the weights}
      - say: Run it again. Pausing moves nothing. A waiting agent's cache is copied out, but only when it is evicted. The state travels with its entries, since resuming needs both.
        do:
          - rewind
          - {action: call_tool, at: Pausing}
          - {action: grow_others, at: is copied out}
          - {action: point_at_state, at: The state travels}
      - say: They are fetched back before the next turn. Only the test results are new, and nothing is redone.
        do: prefetch
      - say: The pool is only a cache, and it is released when training resumes.
        do: {action: resume_training, at: and it is}
  - id: adaptive-throttling
    title: No fixed concurrency suits a growing context
    scene: AdaptiveThrottling
    evidence: illustrative
    sections: [5.3.1]
    concepts: [adaptive-throttling, kv-cache]
    boundary: The workload, the costs and the tuned rule are ours. The report names only the signals.
    steps:
      - say: How many agents should run at once? Draw each request as a bar, as long as its context. The cache must hold their total area.
        do: show_fit
      - say: But contexts lengthen with every turn, so the number that fits keeps falling.
        do: lengthen
      - say: A limit of {few} is safe to the end. But early on the cache is nearly empty, and the batch takes {slow} ticks.
        do:
          - {action: begin, rule: 0, ticks: 100}
          - {action: complete, at: and the batch}
      - say: A limit of {many} starts well. Then the cache overflows, and a request is thrown out. That is preemption. Rebuilding its context wastes time, shown in red.
        do:
          - {action: begin, rule: 1, ticks: 60}
          - {action: complete, at: That is preemption}
      - say: "So K3 throttles on three signals: the requests running, the requests queued, and how full the cache is."
        do:
          - rewind
          - {action: show_signals, at: the requests running}
      - say: Its rule is not published, so here is our own. Release a request only while none is queued, and the cache is under {threshold:.0%} full.
        do: {action: begin, rule: 2, ticks: 14, at: here is our own}
      - say: Now the limit follows the curve. Many run early, and few run late. Nothing is preempted, and the batch takes {fed} ticks.
        do: complete
  - id: borrowed-buffers
    title: The reference model borrows the gradient buffer
    scene: BorrowedBuffers
    evidence: miniature
    sections: [5.3.1]
    concepts: [gradient-buffer-reuse]
    boundary: Toy sizes, with a load as long as a computation. The report gives no timing.
    steps:
      - say: The model being trained, the policy, already fills the GPU. But reinforcement learning may also run a second model, a frozen reference, and there is no room for it.
        do:
          - show_gpu
          - {action: overflow, at: a frozen reference}
      - say: It only ever runs forward, one chunk of layers after another. So its weights can live in CPU memory.
        do: {action: keep_on_cpu, at: one chunk}
      - say: To run, it borrows the policy's gradient buffer. Those two slots hold nothing useful until the backward pass.
        do: {action: open_slots, at: it borrows}
      - say: The first chunk is loaded into one slot. While it computes, the second is loaded into the other.
        do:
          - stream
          - {action: stream, at: While it computes}
      - say: Then the slots keep trading roles. All {chunks} chunks pass through in {ticks} ticks, where a single slot would need {one_slot}.
        do: {action: stream, ticks: 5}
      - say: Afterwards, real gradients simply overwrite the borrowed weights. The two uses never overlap, so no extra GPU memory was needed.
        do: overwrite
      - say: This costs little time, as long as each chunk loads before the previous one has finished.
  - id: agent-sandboxes
    title: A sandbox pays only for what it changes
    scene: AgentSandboxes
    evidence: miniature
    sections: [5.3.2]
    concepts: [persistent-state, agentic-environments, overlaybd]
    boundary: The sheets are toys, and the times are best cases. The report does not say how a fork is made.
    steps:
      - say: Agents run real commands. In containers, they sometimes crashed the shared operating system. So AgentENV gives each a small virtual machine, as its sandbox.
        do:
          - show_containers
          - {action: crash_all, at: they sometimes}
          - {action: isolate, at: So AgentENV}
      - say: Tens of thousands start within seconds, too many to copy a disk for each. With the OverlayBD format, they can share an image, which speeds their launch. A write goes into a thin private layer.
        do:
          - count_copies
          - {action: share_image, at: With the OverlayBD}
          - {action: write_blocks, at: A write}
      - say: Memory, too, is copied only on a write. That helps a host promise up to {overcommit} times what it has.
        evidence: reported
        do: share_memory
      - say: A checkpoint saves only the pages that changed since the last one.
        do: [checkpoint, write_again]
      - say: Up to {waiting_share:.0%} of a sandbox's life is waiting for the model. Paused, it uses no CPU or memory. At best, saving takes {checkpoint_ms:.0f} ms, and resuming {resume_ms:.0f}.
        evidence: reported
        do:
          - show_waiting
          - {action: suspend, at: Paused}
          - {action: time_saving, at: At best}
          - {action: resume, at: and resuming}
      - say: A fork is an exact clone, which a judge can test while the original carries on.
        do:
          - fork
          - {action: inspect, at: can test}
      - say: K3's training and evaluation used over {millions:.0f} million sandboxes.
        evidence: reported
        do: show_total
