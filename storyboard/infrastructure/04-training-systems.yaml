schema: 1
title: Balance work, memory, and the critical path
sections: ['5.2', 5.2.1, 5.2.2, 5.2.3]
concepts: [moe-routing, checkpointing, vision-transformer, gpu-kernels, zero-copy-communication, unified-activation-manager, gradient-buffer-reuse, p2p-muon, decoupled-encoder-process]
beats:
  - id: moonep-balance
    title: Copy a few experts and every rank is level
    concepts: [moe-routing]
    scene: MoonEPBalance
    evidence: miniature
    sections: [5.2.1]
    boundary: The bound is the report's theorem. It levels ranks, not the experts within a rank.
    steps:
      - say: Here {experts} experts live on {ranks} ranks, and each block in a pile is a token sent to one of them. The loads are {load_0}, {load_1}, {load_2} and {load_3}, so everyone waits for the first rank.
        do:
          - show_experts
          - {action: route, at: each block}
          - {action: show_loads, at: The loads are}
      - say: K3's GPU balancer, MoonEP, wants exactly {target} on each. Before the experts run, it lends a light rank a temporary copy of a busy expert, and moves just enough tokens to fill it.
        do:
          - show_target
          - {action: lend, at: It lends}
          - {action: move_tokens, at: moves just enough}
      - say: One more move, and all are level. Every token still gets the expert it chose.
        do: [lend, move_tokens]
      - say: Afterwards, the copies send their gradients home, and the next routing gets a fresh plan.
        do:
          - return_gradients
          - {action: reroute, at: the next routing}
      - say: Even when a rank starts empty, a single donor fills it. And a donor has only {bound} experts to lend.
        do: [lend, move_tokens, level]
      - say: So, as the report proves, spare slots for one rank's worth of experts are enough, for any routing at all.
        do:
          - show_bound
          - {action: try_extreme, at: for any routing}
      - say: Every rank ends level. Its experts can still be uneven, and the kernels must cope with that.
        do: level
  - id: zero-copy-dispatch
    title: A planned token needs no second copy
    scene: ZeroCopyDispatch
    concepts: [zero-copy-communication, moe-routing, gpu-kernels]
    evidence: miniature
    sections: [5.2.1]
    boundary: The buffer sizes follow the report's formulas; it gives no measured saving in time.
    steps:
      - say: Sending tokens to their experts is called dispatch. Follow the ones bound for a single rank. Ordinarily they arrive grouped by sender.
        do:
          - show_senders
          - {action: pick_tokens, at: Follow the ones}
          - {action: receive, at: Ordinarily}
      - say: But an expert wants its tokens side by side, so each one is copied again. That makes {two_step} writes for {slots} tokens.
        do:
          - show_experts
          - {action: repack, at: each one is copied}
      - say: MoonEP's plan already knows every token's final address. So senders write straight to it, and the experts read the buffer where it lies.
        do:
          - show_addresses
          - {action: send_direct, at: So senders write}
          - {action: compute, at: the experts read}
      - say: Without balancing, that trick is costly. Every token might choose this rank, so it must reserve {worst} slots.
        do:
          - reserve_worst_case
          - {action: flood, at: Every token might}
      - say: With balancing, {slots} always suffice. The addresses change with each routing, but the buffer's size never does. So no layer waits for a count of its tokens.
        do:
          - shrink_buffer
          - {action: reroute, at: The addresses change}
      - say: The tokens still cross the network. Only the local copy has gone.
  - id: activation-memory
    title: A saved tensor need not wait on the GPU
    scene: ActivationMemory
    concepts: [checkpointing, unified-activation-manager]
    evidence: miniature
    sections: [5.2.2]
    boundary: Toy sizes, with transfers that always arrive in time. The report gives no measured saving.
    steps:
      - say: Going forward, every layer saves tensors for the backward pass. The first layer's are needed last, so they wait the longest.
        do:
          - forward
          - {action: backward, at: The first layer's}
      - say: Stack these lifetimes, and you get GPU memory over time. It peaks at {plain} units, and most of that is just waiting.
        do:
          - show_peak
          - {action: show_waiting, at: most of that}
      - say: K3's activation manager lets each tensor declare how it should wait. Element-wise results are cheap to redo, so they are dropped and recomputed. That is activation checkpointing. The peak falls to {recomputed}.
        do:
          - name_kinds
          - {action: pick_element_wise, at: Element-wise results}
          - {action: recompute, at: they are dropped}
      - say: Most of the rest is stored in eight-bit floating point, at half the size. That leaves {quantised}.
        do:
          - {action: quantise, at: stored in}
      - say: Then it is offloaded, here to CPU memory, and fetched back one layer ahead of its use.
        do:
          - offload
          - {action: prefetch, at: fetched back}
      - say: The peak is now {offloaded}. Each choice was only a note on a tensor, outside the model's code.
        do: compare
      - say: All this takes extra arithmetic, rounding and traffic, none of which this picture counts.
  - id: gradient-sharding
    title: Gradients and activations go where there is room
    scene: GradientSharding
    concepts: [gradient-buffer-reuse, pipeline-zero-two]
    evidence: miniature
    sections: [5.2.2]
    boundary: Both are toys. The report gives no buffer sizes, parking rule or measured saving.
    steps:
      - say: Gradients are as numerous as weights, and must be kept until the optimizer runs. Under Pipeline ZeRO-2, K3 keeps them in CPU memory, and each data-parallel rank holds just its share, called a shard.
        do:
          - show_gpu_gradients
          - {action: move_to_cpu, at: K3 keeps them}
      - say: When a chunk of layers finishes its backward pass, the ranks sum their gradients. Each takes its own half into a small GPU slot.
        do:
          - finish_chunk
          - {action: reduce, at: the ranks sum}
      - say: That slot is added to the CPU shard while the next chunk fills a second one. So two slots serve any number of chunks.
        do:
          - {action: cycle, times: 1}
          - {action: cycle, times: 3, at: So two slots}
      - say: Activations have a different problem. After the pipeline's warm-up, its ranks hold {peak_0}, {peak_1} and {peak_2} chunks' worth, so rank zero is the first to run out of room.
        do:
          - show_pipeline
          - {action: warm_up, at: After the pipeline's}
      - say: So early ranks park some activations on later ones, and fetch them back when needed. With a simple rule of ours, every peak becomes {level}.
        evidence: illustrative
        do:
          - park
          - {action: show_level, at: every peak}
      - say: Neither trick makes the data smaller. Both spend bandwidth to free the scarcest memory.
        evidence: illustrative
  - id: p2p-muon
    title: Each rank pulls only the matrices it owns
    scene: PeerToPeerMuon
    concepts: [p2p-muon]
    evidence: miniature
    sections: [5.2.2]
    boundary: The saving depends on where the shards cut. The report gives no traffic figures.
    steps:
      - say: The optimizer's state is one long buffer of matrices, each a colour here. It is cut into equal shards, one per rank. The cuts ignore where each matrix ends.
        do:
          - show_buffer
          - {action: shard, at: cut into}
          - {action: pick_matrix, at: The cuts ignore}
      - say: But K3's optimizer, Muon, needs a matrix whole, to push all its singular values toward one. Treat the pieces separately, and it fails, as they are not whole heads.
        do:
          - show_spectrum
          - {action: orthogonalise, at: to push all}
          - {action: by_piece, at: Treat the pieces}
      - say: The simple fix is an all-gather. Every rank receives everything, which moves {gathered} numbers here.
        do:
          - {action: all_gather, at: an all-gather}
      - say: Yet each matrix is processed by just one rank, its owner. Most of what arrived is never used.
        do:
          - show_owners
          - {action: drop_unused, at: Most of what}
      - say: So in K3, each owner pulls only its missing pieces, directly from the peers that hold them. That moves {pulled} numbers, and every matrix is whole.
        do:
          - pull
          - {action: finish, at: every matrix is whole}
      - say: The update is the same either way, and the ratio belongs to this toy layout alone.
  - id: encoder-in-bubbles
    title: Vision work hides in the pipeline's bubbles
    scene: EncoderInBubbles
    concepts: [vision-transformer, decoupled-encoder-process]
    evidence: miniature
    sections: [5.2.3]
    boundary: The placement is Figure 11's and the times are toy units. The report publishes no timing.
    steps:
      - say: Images vary in size, so one large image can hold up every other rank. K3 cuts it along its patches, and the ranks exchange keys and values to attend across the cuts.
        do:
          - show_images
          - {action: load_devices, at: one large image}
          - {action: split_image, at: K3 cuts it}
          - {action: exchange, at: exchange keys}
      - say: The vision encoder also needs a place in the schedule. The earlier model, K2.5, gives it separate phases before and after the text, on the same ranks. That is the decoupled encoder process. Here, a step takes {phases} ticks.
        cites: K2.5 report
        do:
          - show_pipeline
          - {action: add_phases, at: gives it separate}
      - say: But look at the two ends. Later ranks sit idle while the pipeline fills, and again while it drains.
        do:
          - zoom_ends
          - {action: show_bubbles, at: Later ranks}
      - say: Only the first {ranks} micro-batches need their images straight away. So K3 encodes the others inside those bubbles.
        do:
          - {action: pick_urgent, at: first}
          - {action: fill_front, at: So K3 encodes}
      - say: The backward passes mirror this, and the step drops to {filled} ticks, against {text} for text alone.
        do:
          - fill_back
          - {action: show_text_alone, at: against}
      - say: This toy hides half the vision time. The report says most is hidden, but gives no measurement.
