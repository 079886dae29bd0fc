schema: 1
title: Read the parallelism coordinate system
sections: ['5.2']
concepts: [data-parallelism, zero-one, pipeline-parallelism, virtual-pipeline-stages, one-f-one-b, expert-parallelism, context-parallelism, pipeline-zero-two]
beats:
  - id: parallelism-axes
    title: Each axis of parallelism cuts something different
    scene: ParallelismAxes
    concepts: [data-parallelism, zero-one, pipeline-zero-two, pipeline-parallelism, expert-parallelism, context-parallelism]
    evidence: miniature
    boundary: Sizes are toy units and every cut is in two. K3's real degrees of parallelism are not disclosed.
    steps:
      - say: A small training job needs {whole:.0f} units of memory, for its activations, weights, gradients and optimizer state. One GPU, called a rank, holds only {capacity}.
        do:
          - show_job
          - {action: show_capacity, at: One GPU}
      - say: Data parallelism gives each rank its own sequences. Activations halve, but the whole model is copied. Solid bricks stay here.
        do: {action: cut, axis: data}
      - say: ZeRO-1 divides the optimizer state among those copies. Pipeline ZeRO-2 divides the gradients among the same ranks. The weights stay duplicated.
        do:
          - shard
          - {action: shard, at: divides the gradients}
          - {action: point_at, part: weights, at: The weights}
      - say: Pipeline parallelism cuts between layers, so a rank keeps just a slice of the depth.
        do: {action: cut, axis: pipeline}
      - say: Expert parallelism deals out the routed experts. Tokens travel to meet them, so the ranks share the activations too. Shared experts stay on every rank.
        do:
          - {action: cut, axis: expert}
          - {action: point_at, part: activations, at: share the activations}
          - {action: point_at, part: shared, at: Shared experts}
      - say: Context parallelism cuts along each sequence, and now at last the share fits.
        do:
          - {action: cut, axis: context}
          - {action: fit, at: the share fits}
      - say: There are {ranks} ranks, each needing {last:.0f} units, and each with an address on four axes.
        do:
          - line_up
          - {action: address, at: and each with}
      - say: K3's pre-training uses all of these cuts. Tensor parallelism, which splits single matrices, is not on its list.
        do: {action: rule_out_tensor, at: Tensor parallelism}
  - id: interleaved-1f1b
    title: Smaller stages shrink the pipeline's bubbles
    scene: InterleavedPipeline
    concepts: [pipeline-parallelism, one-f-one-b, virtual-pipeline-stages]
    evidence: miniature
    boundary: The shape follows Figure 11's illustration; times are toy units and communication is free.
    steps:
      - say: A micro-batch is a small slice of the batch. In a pipeline, it goes forward through every rank, then backward. Alone, it leaves most ranks idle.
        do:
          - show_ranks
          - {action: send_one, at: goes forward}
      - say: So send {batches} in a row. That takes {plain} ticks, and the idle gaps left over are called bubbles.
        do:
          - send_all
          - {action: show_bubbles, at: idle gaps}
      - say: But each forward pass saves activations until its backward pass, and they pile up.
        do: show_memory
      - say: So alternate one forward pass with one backward pass. This schedule is called 1F1B. It is no faster, but the peak falls from {plain_peak} to {alternating_peak}.
        do:
          - alternate
          - {action: mark_peak, at: the peak falls}
      - say: K3 also deals each rank separate chunks of layers, called virtual stages. Here there are {chunks} per rank. Each hop is shorter, so the pipeline fills sooner, and finishes in {interleaved} ticks.
        do:
          - deal_chunks
          - {action: interleave, at: Each hop}
      - say: It needs a longer warm-up before the alternating starts. The peak rises to {interleaved_peak}, and the first rank holds the most.
        do: show_warm_up
      - say: The extra hops also cost communication, which this simulation treats as free.
