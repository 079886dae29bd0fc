schema: 1
title: One token meets three bottlenecks
sections: ['2']
concepts: [kda, attnres, moe-routing]
beats:
  - id: three-bottlenecks
    title: Three routes reach a token, and each one jams
    scene: ThreeBottlenecks
    evidence: illustrative
    boundary: The report measures the whole design. It does not say what each remedy is worth alone.
    steps:
      - say: >-
          A model is about to continue this sentence. Each word is a row of numbers,
          and every layer rewrites those rows, building this stack.
        do:
          - embed
          - {action: rise, at: and every layer}
      - say: >-
          Watch the newest token. Information reaches it along the sequence, from earlier words.
          It comes up through the depth, from earlier layers.
          And it mixes across the width, among the token's own channels.
        do:
          - {action: light, route: sequence, at: Watch}
          - {action: light, route: depth, at: It comes up}
          - {action: light, route: width, at: And it mixes}
      - say: >-
          Make the model huge, and each route jams. Take the sequence.
          Attention caches an entry for every token, and each new token reads them all.
          The longer the text, the more there is to store, and the slower every step becomes.
        do:
          - look_up_cache
          - {action: lengthen, at: The longer}
      - say: >-
          Kimi K3 answers with Kimi Delta Attention. It folds the past into one memory, which never grows.
          That loses detail, so one layer in {group} still looks back at everything.
        do:
          - fold_cache
          - {action: keep_some_attention, at: That loses}
        evidence: miniature
      - say: >-
          Now the depth. The first layer sees only the token's embedding, in blue. Each layer adds its output to a running sum.
          With {summed_layers} terms of equal size, the embedding is down to {diluted:.0%}, and no layer can ask for it back.
        do:
          - start_sum
          - {action: dilute, at: With}
        evidence: miniature
      - say: >-
          Attention Residuals let each layer score what came before it, and choose its own mixture.
          Here, the top layer wants the embedding, and gives it {restored:.0%}.
        do:
          - choose_sources
          - {action: restore_embedding, at: Here}
        evidence: miniature
      - say: >-
          Last, the width. Each dot is a bundle of neurons, and a dense layer runs them all.
          Add more, so that it can know more, and every token pays for every one.
        do:
          - run_dense
          - {action: widen, at: Add more}
      - say: >-
          So K3 uses a mixture of experts, called Stable LatentMoE. Each bundle is an expert, and a router picks just {chosen} of the {experts}.
          The next token picks its own. A couple of shared experts run as well, but the work stays small.
        do:
          - go_sparse
          - {action: pick_experts, at: a router picks}
          - {action: next_tokens, at: The next token}
      - say: >-
          That is the plan of the whole architecture. A fixed memory across tokens. A choice across layers.
          And a few experts, out of many, across channels.
        do:
          - gather
          - {action: recall, route: sequence, at: A fixed memory}
          - {action: recall, route: depth, at: A choice}
          - {action: recall, route: width, at: And a few}
      - say: The report measures only their combined effect, so to see what each one does, we will open it up.
        do: converge
