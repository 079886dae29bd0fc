schema: 1
title: Keep trajectories alive while compute moves elsewhere
sections: ['5.3', 5.3.1, 5.3.2]
concepts: [long-context-training, kv-cache, persistent-state, agentic-environments, external-state-pool, adaptive-throttling, gradient-buffer-reuse, overlaybd]
beats:
  - id: external-state-pool
    title: An evicted prefix waits in CPU memory
    scene: ExternalStatePool
    evidence: miniature
    sections: [5.3.1]
    concepts: [long-context-training, kv-cache, external-state-pool]
    boundary: Toy pools, with transfers that arrive in time. The report gives no pool size or hit rate.
    steps:
      - say: In reinforcement learning, agents run for up to a million tokens, on the same GPUs that train the model. Each needs one KDA state, and pages of attention cache.
        do:
          - fill_gpu
          - {action: show_cpu, at: that train}
      - say: Agent A stops to call a tool. The others keep growing, and its pages are evicted.
        do:
          - call_tool
          - {action: grow_others, at: The others}
      - say: When it returns, its whole history must be computed again. That is called prefill.
        do: prefill_again
      - say: So between training steps, K3 moves the weights and optimizer state to disk. The CPU memory they leave becomes a pool.
        do: clear_cpu
      - say: Run it again. Now a waiting prefix is copied out, but only when it is evicted. The state travels with its pages, since resuming needs both.
        do:
          - call_tool
          - {action: grow_others, at: but only when}
          - {action: point_at_state, at: The state travels}
      - say: They are fetched back before the next turn, and nothing is redone.
        do: prefetch
      - say: The pool is only a cache, and it is released when training resumes.
        do: resume_training
  - id: adaptive-throttling
    title: No fixed concurrency suits a growing context
    scene: AdaptiveThrottling
    evidence: illustrative
    sections: [5.3.1]
    concepts: [adaptive-throttling, kv-cache]
    boundary: The rule is ours, and tuned to this batch. The report names the signals, and no control law.
    steps:
      - say: How many agents should run at once? Each starts with a short context, and takes more of the cache with every step.
        do:
          - show_engine
          - {action: begin, rule: 0, ticks: 12, at: Each starts}
      - say: Allow only {few}, and even the longest fit. But much of the cache sits empty, and the batch takes {slow} ticks.
        do: complete
      - say: Allow {many}, and things start well. Then the contexts grow, and the cache overflows.
        do: {action: begin, rule: 1, ticks: 9}
      - say: Each overflow throws a request out, which is called preemption. Everyone then waits while its context is rebuilt, shown in red.
        do: complete
      - say: "K3's scheduler watches three signals instead: the requests running, the requests queued, and how full the cache is."
        do:
          - rewind
          - {action: show_signals, at: the requests running}
      - say: Here is a simple rule of our own. Release a request only while none is queued, and the cache is under half full.
        do:
          - show_threshold
          - {action: begin, rule: 2, ticks: 6, at: Release a request}
      - say: Many run early, and fewer as they grow. Nothing is preempted, and it finishes in {fed} ticks.
        do: complete
      - say: Another batch might need another threshold. K3's own rule is not published.
  - id: borrowed-buffers
    title: The reference model borrows the gradient buffer
    scene: BorrowedBuffers
    evidence: miniature
    sections: [5.3.1]
    concepts: [gradient-buffer-reuse]
    boundary: Toy sizes, with a load as long as a computation. The report gives no timing.
    steps:
      - say: The model being trained, the policy, already fills the GPU. But reinforcement learning also consults a frozen reference model, and there is no room for it.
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
      - say: The loading stays hidden only if it keeps up with the computing.
  - id: agent-sandboxes
    title: A sandbox pays only for what it changes
    scene: AgentSandboxes
    evidence: miniature
    sections: [5.3.2]
    concepts: [persistent-state, agentic-environments, overlaybd]
    boundary: One row stands for both disk and memory. The report does not say how a fork is made.
    steps:
      - say: An agent's files and programs must outlast each turn, and agents sometimes crash the whole system. So AgentENV gives each its own small virtual machine.
        do:
          - show_machines
          - {action: crash, at: agents sometimes}
      - say: Copying a disk for each would be slow. With OverlayBD, they share one read-only image, and launch in under a second.
        do:
          - count_blocks
          - {action: share_image, at: With OverlayBD}
      - say: A write goes into the sandbox's own thin layer. Everything else shows through from below.
        do: write_blocks
      - say: Checkpoints are just as thin. Each saves only what changed since the last one.
        do:
          - checkpoint
          - {action: write_again, at: only what changed}
      - say: A sandbox spends up to {waiting_share:.0%} of its life waiting for the model. So it is paused, and uses no CPU or memory.
        evidence: reported
        do:
          - show_waiting
          - {action: suspend, at: So it is}
      - say: At best, saving takes {checkpoint_ms:.0f} ms, and resuming takes {resume_ms:.0f} ms.
        evidence: reported
        do: {action: resume, at: and resuming}
      - say: It can also be forked. A judge may then poke at an exact clone, while the original carries on untouched.
        do:
          - fork
          - {action: inspect, at: poke at}
      - say: How fast all this runs on a typical task is not reported.
