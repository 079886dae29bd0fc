schema: 1
title: Three routes converge on one next token
sections: ['2']
concepts: [kda, gated-mla, attnres, moe-routing, per-head-muon]
beats:
  - id: one-next-token
    title: Three routes meet in one next token
    scene: OneNextToken
    evidence: miniature
    boundary: Four random layers, no depth blocks, and a head fitted to three sentences. K3 has 93 layers.
    steps:
      - say: >-
          What comes next? Here is a toy built from K3's parts, with random weights in its layers.
          We follow the last token. It starts as {width} numbers, its embedding, which knows nothing of the words before it.
        do: embed
      - say: >-
          The first route runs across tokens. Each earlier word has edited a KDA memory of fixed size.
          Our token makes its own edit, reads the memory, and sets the result aside.
        do: kda_layer
      - say: The second route runs across depth. Attention Residuals weigh everything set aside so far, and give the embedding {share:.0%}.
        do: read_depth
      - say: >-
          The third route mixes channels. A router picks {active} of {routed} experts, the shared ones join in,
          and their answer is set aside too.
        do: experts
      - say: >-
          Two more layers do the same, each with its own memory and its own experts.
          Every part weighs the whole pile in its own way, and adds one more vector to it.
        do: other_kda_layers
      - say: >-
          The fourth layer uses latent attention with a gate, Gated MLA. It caches a small entry for every token, and can look straight back at any of them.
          Then come its experts.
        do:
          - mla_layer
          - {action: last_experts, at: Then come}
      - say: >-
          One last read mixes all {sources} vectors, and the output head turns the mix into probabilities.
          We fitted that head to just three sentences, and “{word}” gets {chance:.0%}.
        do: predict
      - say: >-
          Now change “{old_word}” to “{new_word}”. Our token's embedding is just as it was.
          But the memories and the cache carry the change into every vector above it, and the answer becomes “{choice}”.
        do: change_word
      - say: >-
          That word joins the sequence, and the pass begins again.
          The three memories are edited in place. Only the MLA cache grows, by one entry.
        do: append
      - say: >-
          And Per-Head Muon never ran. In K3, it shapes the query, key and value weights during training.
          A forward pass only reads those weights, so the next question is how they are learned.
        do: fixed_weights
