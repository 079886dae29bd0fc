schema: 1
title: Make recurrence parallel without changing it
sections: ['5.1', 5.1.1, 5.1.2]
concepts: [kda, gpu-kernels, fast-weights]
beats:
  - id: chunkwise-kda
    title: Only the hand-over has to be serial
    scene: ChunkwiseKDA
    evidence: miniature
    sections: [5.1.1]
    boundary: The timeline is a toy. The milliseconds are from the FlashKDA repository, not the report.
    steps:
      - say: KDA's memory is one matrix of fast weights, the state, which every token rewrites. Run literally, {tokens} tokens take {tokens} steps, and a GPU's many processors have little to do.
        do:
          - show_tokens
          - {action: run_serially, at: which every token}
      - say: So group the tokens into chunks. How tokens affect each other inside a chunk is a small triangular tile. Tiles need no state, so they can be computed in parallel.
        do:
          - group
          - {action: build_tiles, at: How tokens affect}
      - say: What stays serial is one hand-over of the state per chunk. And the outputs match, because this is the same equation, regrouped.
        do:
          - hand_over
          - {action: compare, at: the outputs match}
      - say: If the two kinds of work take turns, processors idle during every hand-over.
        do: take_turns
      - say: K3's FlashKDA runs both at once. It is a GPU kernel, built for this job. Here, {in_turns} ticks become {overlapped}.
        do:
          - {action: overlap, at: runs both}
      - say: Its repository measures a forward pass about twice as fast as an earlier kernel, written in the Triton language.
        evidence: reported
        cites: FlashKDA repository
        do: show_measurement
      - say: That is one kernel on one GPU, and not the speed of a whole training step.
        evidence: reported
        cites: FlashKDA repository
  - id: kda-context-parallel
    title: A whole segment is one map of the state
    scene: KDAContextParallel
    evidence: miniature
    sections: [5.1.2]
    boundary: The method is exact at any size of state. The report gives no speed-up for it.
    steps:
      - say: Split one long sequence over {ranks} GPUs, or ranks. With a state of just two numbers, we can watch each token move it. But every rank waits for the one before.
        do:
          - show_ranks
          - {action: run_serially, at: With a state}
      - say: Instead, let all ranks start from zero at once. Each ends at some state, B.
        do: run_from_zero
      - say: Adding those up would work for a memory that only adds. Here it misses, because KDA also fades and erases whatever came in.
        do:
          - add_up
          - {action: show_miss, at: Here it misses}
      - say: So each rank also multiplies its tokens' fading and erasing into one matrix, A. Then all ranks exchange their pairs, once.
        do:
          - build_matrices
          - {action: gather, at: Then all ranks}
      - say: Now apply the pairs in order. Take rank zero's result. Shrink it with rank one's matrix, and add rank one's B.
        do:
          - start_fold
          - {action: transform, rank: 1, at: Shrink it}
          - {action: shift, rank: 1, at: and add}
      - say: Repeat, and we land exactly on the serial path. Every rank now knows where to start, and the messages stay this small at any length.
        do:
          - {action: transform, rank: 2}
          - {action: shift, rank: 2}
          - {action: run_together, at: Every rank now}
      - say: This is KDA context parallelism. For long prompts, the same trick shares a sequence among one GPU's processors.
