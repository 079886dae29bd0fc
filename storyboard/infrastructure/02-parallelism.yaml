schema: 1
title: Read the parallelism coordinate system
sections: ['5.2']
concepts: [data-parallelism, zero-one, pipeline-parallelism, virtual-pipeline-stages, one-f-one-b, expert-parallelism, context-parallelism, pipeline-zero-two]
beats:
  - id: parallelism-axes
    title: Data parallelism
    scene: Draft
    draft: true
    concepts: [data-parallelism, zero-one, pipeline-parallelism, virtual-pipeline-stages]
    params:
      concepts:
        - name: Data parallelism
          formula: g = Σ_r g_r / R
        - name: ZeRO-1 data parallelism
          formula: optimizer bytes per rank ≈ total / R
        - name: Pipeline parallelism
          formula: microbatch → stage 1 → … → stage P
        - name: Virtual pipeline stages
          formula: one rank holds stages v_1, …, v_k
    steps:
      - say: Data parallelism. Copies of the model each take part of the batch, then average their gradients.
        do: {action: introduce, concept: 1}
      - say: ZeRO-1 data parallelism. Each copy of the model keeps only its slice of the optimizer's state.
        do: {action: introduce, concept: 2}
      - say: Pipeline parallelism. The layers are dealt out along a line of devices, and small batches flow down it.
        do: {action: introduce, concept: 3}
      - say: Virtual pipeline stages. Each device holds several short runs of layers, which shortens the pipeline's idle gaps.
        do: {action: introduce, concept: 4}
  - id: interleaved-1f1b
    title: Interleaved 1F1B
    scene: Draft
    draft: true
    concepts: [one-f-one-b, expert-parallelism, context-parallelism, pipeline-zero-two]
    params:
      concepts:
        - name: Interleaved 1F1B
          formula: warm up → 1F, 1B, 1F, 1B, … → drain
        - name: Expert parallelism
          formula: token → expert ranks → combine
        - name: Context parallelism
          formula: sequence = concat(segment_1, …, segment_P)
        - name: Pipeline ZeRO-2
          formula: gradient bytes per rank ≈ total / R
    steps:
      - say: Interleaved 1F1B. Each stage alternates a forward pass with a backward pass, so saved activations do not pile up.
        do: {action: introduce, concept: 1}
      - say: Expert parallelism. Experts stay on their own devices, and the tokens travel to them.
        do: {action: introduce, concept: 2}
      - say: Context parallelism. One long sequence is cut into stretches, with a device for each.
        do: {action: introduce, concept: 3}
      - say: Pipeline ZeRO-2. Gradients are divided among the data-parallel ranks and kept in CPU memory.
        do: {action: introduce, concept: 4}
