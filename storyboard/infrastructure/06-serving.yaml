schema: 1
title: Serve hybrid state as one consistent object
sections: ['5.4', 5.4.1, 5.4.2, 5.4.3]
concepts: [kda, kv-cache, gpu-kernels, speculative-decoding, hybrid-prefix-cache, deepseek-sparse-attention, minitriton, cublas]
beats:
  - id: hybrid-cache-pages
    title: Two kinds of cache share one pool of pages
    scene: HybridCachePages
    evidence: miniature
    sections: [5.4.1]
    concepts: [kda, kv-cache, hybrid-prefix-cache]
    boundary: The pools are toys, and the heads drawn are one layer's. Real pool sizes are not disclosed.
    steps:
      - say: Serving K3 means keeping two kinds of memory. Its full attention layers, MLA, add an entry for every token, and fill page after page.
        do:
          - show_request
          - {action: fill_entries, at: add an entry}
      - say: Its KDA layers fold those same tokens into one state, which never grows.
        do: edit_state
      - say: Suppose each kind had its own pool. Short requests use up the states. The next one is refused, while {free} pages sit empty.
        evidence: illustrative
        do:
          - add_short
          - {action: refuse, at: The next one}
      - say: K3 instead makes both kinds of page the same number of bytes, and keeps them in one pool, with one allocator. Now that request fits.
        do:
          - {action: merge_pools, at: the same number}
          - {action: admit, at: Now that request}
      - say: And when another finishes, the page that held its state can take someone else's entries.
        do: reuse
      - say: But a real state is large, and costly to save often. That pushes the block of tokens that one page covers to between {smallest_block:,} and {largest_block:,}.
        evidence: reported
        do:
          - compare_pages
          - {action: count_entries, at: That pushes}
      - say: Two requests that begin alike could share their cache. With blocks this large, a short shared beginning would be missed.
        evidence: reported
  - id: prefix-hit
    title: A prefix hit needs both caches at one position
    scene: PrefixHit
    evidence: miniature
    sections: [5.4.1]
    concepts: [hybrid-prefix-cache, kv-cache, kda]
    boundary: The match and the first hit are Figure 12's. The other checkpoints and the groups are ours.
    steps:
      - say: An earlier conversation is still cached, and a new request shares its first {matched:,} tokens. Matching only whole blocks, of {page:,}, would reuse none of them.
        do:
          - show_cached
          - {action: show_request, at: a new request}
          - {action: miss, at: Matching only}
      - say: So K3 takes a fingerprint, or hash, at smaller steps, such as {block} tokens. Each hash includes the one before. Here, the first {matches} agree.
        do:
          - hash_cached
          - {action: hash_request, at: Each hash}
      - say: That settles the attention entries. But a KDA state cannot be rewound. It exists only where a checkpoint was kept, such as the end of a turn.
        do: {action: show_checkpoints, at: But a KDA}
      - say: The hit is the last boundary with both a matching hash and a checkpoint, at {hit:,}. The request copies that state, and redoes only {redone} matching tokens.
        do:
          - find_hit
          - {action: restore, at: The request copies}
      - say: Now evict that checkpoint from one group of layers. The others are useless without it, so they go too.
        do: evict
      - say: The hashes still match, yet the hit falls back to {fallback:,}. Finer hashing helps only where a checkpoint survives.
        do: fall_back
  - id: speculative-replay
    title: Keep the drafts' inputs, and replay the accepted ones
    scene: SpeculativeReplay
    evidence: miniature
    sections: [5.4.2]
    concepts: [speculative-decoding, kda, gpu-kernels]
    boundary: The sizes are for one head. The report gives no measured speed-up.
    steps:
      - say: Suppose K3's draft layer guesses {drafts} tokens, and the full model checks them together. Checking runs each draft through KDA's state.
        do:
          - show_drafts
          - {action: verify, at: checks them}
      - say: Suppose only {accepted} are accepted. An attention cache would just drop the rest, but this state has already absorbed them.
        do:
          - reject
          - {action: drop_entries, at: just drop}
          - {action: show_spoiled, at: but this state}
      - say: We could save a snapshot after every draft, and go back to the right one. With a large batch, writing all those copies dominates the cost.
        do:
          - keep_snapshots
          - {action: roll_back, at: go back}
      - say: "K3 keeps only what went in: each draft's key, value, fading and write strength."
        do: keep_inputs
      - say: The next round loads the state from before the drafts, and replays the accepted inputs inside one kernel. The result equals the snapshot.
        do:
          - replay
          - {action: compare, at: The result}
      - say: In this toy, the inputs are no smaller. But at K3's size, a snapshot is {state:,} numbers per head, and a draft's inputs are {inputs}.
        evidence: derived
        cites: released configuration
        do: {action: to_scale, at: But at}
      - say: That is a saving in memory traffic, bought with a little repeated arithmetic.
        evidence: derived
        cites: released configuration
  - id: decode-kernels
    title: Kernels written for K3, and kernels written by it
    scene: DecodeKernels
    evidence: miniature
    sections: [5.4.2, '7']
    concepts: [gpu-kernels, deepseek-sparse-attention, minitriton, cublas]
    boundary: Ticks and sketches are toys. The two percentages are from case studies, not from serving.
    steps:
      - say: Decoding a token runs a chain of GPU programs, called kernels. Each costs a launch, and a trip to memory.
        do: decode
      - say: Two of them serve Attention Residuals, which average blocks of layers. Stack each block's softmax weight at its value. The average is where they balance.
        do:
          - show_sources
          - {action: average, at: The average is}
      - say: Only the current block is new. The finished ones can be balanced early, and kept as one pile.
        do: average_old
      - say: Add the current block, and we get the same {mean:.0f}. This is an online softmax.
        do: merge
      - say: So the early pass runs on the side. Small kernels fuse, as do the experts' router and projection. Here, {plain} ticks become {ticks}.
        do:
          - use_side_stream
          - {action: fuse, at: Small kernels}
          - {action: decode_again, at: and projection}
      - say: In case studies that we meet later, K3 writes kernels itself. DeepSeek Sparse Attention, another model's design, reads a shortlist of tokens. K3 cut its time by {cut:.0%}.
        evidence: reported
        cites: report §7
        do:
          - show_shortlist
          - {action: shorten, at: reads a shortlist}
          - {action: show_tuning, at: K3 cut}
      - say: It also built a compiler, MiniTriton, which nears NVIDIA's cuBLAS library on large matrix products. The report claims no use for it in serving.
        evidence: reported
        cites: report §7
        do: race
  - id: fleet-scheduling
    title: Sessions follow their cache, and bursts stay in their class
    scene: FleetScheduling
    evidence: illustrative
    sections: [5.4.3]
    concepts: [kv-cache, hybrid-prefix-cache]
    boundary: This ring and admission rule are ours. The report gives no classes, budgets or fleet size.
    steps:
      - say: A typical coding request adds {new:,} tokens to {prefix:,}. Miss the cache, and there are about {ratio} times more to process.
        evidence: derived
        do:
          - show_request
          - {action: miss, at: Miss the cache}
      - say: So a session sticks to the cluster that has its cache. In case that cluster fails, consistent hashing assigns a spare. Here, each dot is a session. Its place on the ring picks its primary cluster, and the next cluster round is its secondary.
        do:
          - show_ring
          - {action: assign, at: Its place}
          - {action: mark_secondaries, at: the next cluster}
      - say: When a cluster fails, only its own sessions move. Their secondaries have no cache, but the rebuilding is spread over all the survivors.
        do:
          - fail
          - {action: fail_over, at: sessions move}
      - say: Requests also differ hugely in cost. With one shared budget, a burst of long ones fills it, and the short ones wait.
        do:
          - burst
          - {action: share_budget, at: With one shared}
      - say: So K3 gives each class its own budget. Our rule admits a request once it fits there. The long ones take longer, and the short ones go straight through.
        do: split_budget
      - say: Budgets add no capacity. They decide who waits.
