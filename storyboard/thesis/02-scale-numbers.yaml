schema: 1
title: Read scale numbers without conflating them
sections: ['1']
concepts: [model-scaling, mixture-of-experts, multimodal-tokenization]
beats:
  - id: scale-numbers
    title: Four big numbers, four different rulers
    scene: ScaleNumbers
    evidence: reported
    boundary: Active parameters are not memory needed, and none of these numbers is a speed or a score.
    steps:
      - say: How big is K3? It stores {total:.2f} trillion parameters. Each of these tiles is a billion.
        do: store
      - say: >-
          But only {active:.0f} billion are active for a token, and the next token uses a partly different set.
          Sweep those tiles together, and they are {active_share:.1%} of the model.
        do:
          - wake
          - {action: gather, at: Sweep those}
        evidence: derived
      - say: >-
          The trick is a mixture of experts. A layer holds {experts} small networks,
          its routed experts, and runs just {chosen} of them, plus {shared} that every token shares.
        do:
          - open_layer
          - {action: choose, at: and runs just}
      - say: The third number is the context window. A million tokens of text, images and video fit in one stream, {longer} times what the earlier Kimi K2 was trained on.
        do: window
      - say: >-
          The fourth is a gain in training, of about {gain} times.
          On curves fitted to much smaller runs, K3's recipe reaches the same loss as K2's with {compute_share:.0%} of the compute.
        do: efficiency
        evidence: derived
        cites: report §3.2
      - say: None of these is a speed or a score, and since the next token may need any tile, all of them must stay in memory.
        do: keep_apart
