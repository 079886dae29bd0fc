schema: 1
title: Persist the small representation
sections: [2.1.2]
concepts: [low-rank-compression, deepseek-mla, nope, gated-mla]
beats:
  - id: gated-mla
    title: Cache the small vector, and rebuild the rest
    scene: GatedMLA
    params: {seed: 104}
    evidence: miniature
    boundary: The widths are from the released configuration. The cache is smaller, but it still grows.
    steps:
      - say: >-
          The layers that look back at every token must store something for each.
          Ordinarily, that is a key and a value for every head. Even in this toy, it comes to {rebuilt} numbers a token.
        do:
          - expand
          - {action: cache_everything, at: Even in this toy}
      - say: >-
          Latent attention, which comes from DeepSeek, first squeezes the token into a much shorter vector, the latent.
          Here, each of its numbers just adds or subtracts three of the inputs.
        do:
          - compress
          - {action: check_latent, at: Here}
      - say: >-
          Every head then makes its key and value from that latent alone. This is a low-rank bottleneck, and the model learns what to fit through it.
          So we can cache {latent} numbers, and rebuild all {rebuilt} on demand.
        do:
          - rebuild
          - {action: cache_latent, at: So we can}
      - say: >-
          Follow one head. It rebuilds a key and a value for each cached word.
          The newest word's query is matched against the keys, and those weights blend the values into an answer.
        do:
          - list_latents
          - {action: attend, at: The newest}
      - say: >-
          Now swap the dog and the man. Each weight travels with its word, and the answer does not change.
          These layers have no position encoding. They match on content alone.
        do: reorder
      - say: >-
          Yet who bit whom matters. In K3, the KDA layers below read in sequence, and leave the order in the vectors.
          So when the window grows, there is no position encoding to retune.
        do: trace_order
        evidence: illustrative
      - say: >-
          Attention always returns something, useful or not. So K3 puts a gate on every channel of the answer.
          The token scores each one, and a sigmoid turns that into an opening between zero and one.
          This channel passes {most:.0%}, and this one, only {least:.0%}.
        do:
          - join_heads
          - {action: gate, at: The token scores}
          - {action: compare_valves, at: This channel}
      - say: >-
          At full size, with {heads} heads, one token's keys and values would take {expanded:,} numbers in each layer.
          K3 caches {cached}, a latent and one short key that the heads share. That is {compression:.0f} times less.
        do:
          - full_size
          - {action: shrink, at: K3 caches}
        evidence: derived
        cites: released configuration
      - say: But every new token still adds an entry, so the cache is thinner, and it keeps on growing.
        do: keep_growing
        evidence: derived
        cites: released configuration
