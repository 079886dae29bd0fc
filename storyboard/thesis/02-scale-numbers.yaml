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
          But a token uses only {active:.0f} billion, and the next token uses a partly different set.
          Swept together, that is {active_share:.1%} of the model.
        do:
          - wake
          - {action: gather, at: Swept together}
        evidence: derived
      - say: >-
          The trick is a mixture of experts. A layer holds {experts} small networks,
          and runs just {chosen} of them, plus {shared} that every token shares.
        do:
          - open_layer
          - {action: choose, at: and runs just}
      - say: One million measures something else. It is how many tokens fit in the window, with text, images and video in one stream.
        do: window
      - say: And {gain} times is about training. By the authors' fitted curves, K3 reaches the same loss as Kimi K2 on that much less compute.
        do: efficiency
      - say: Any tile may be needed by the next token, so a small active share does not make a small model to serve.
        do: keep_apart
