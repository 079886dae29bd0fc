schema: 1
title: Train for the arithmetic and decoding path that will serve
sections: [4.1.4]
concepts: [quantization-aware-training, mxfp4, mxfp8, deployment-optimization, multi-token-prediction, speculative-decoding, eagle-3]
beats:
  - id: microscaling
    title: Thirty-two weights share one scale
    scene: Microscaling
    concepts: [quantization-aware-training, mxfp4, mxfp8, deployment-optimization]
    evidence: miniature
    boundary: Standard rounding on one toy block. K3's accuracy cost is not reported.
    steps:
      - say: At sixteen bits, K3's routed experts would fill {full:.2f} terabytes. MXFP4 cuts that to about a quarter.
        do:
          - show_memory
          - {action: shrink, at: cuts that}
        evidence: derived
      - say: >-
          Take a block of {block} weights. With four bits each, they have only {levels} levels.
          So the block shares one scale, a power of two, that stretches the levels to fit.
        do:
          - show_block
          - {action: stretch, at: So the block}
        cites: MX standard
      - say: Now {near} rounds to {near_rounded}. The largest weight is pulled in to the top level, and the rest snap to their nearest.
        do: snap
        cites: MX standard
      - say: Eight bits would give the same numbers far finer levels. K3 uses that format, MXFP8, for the experts' inputs. Attention, routers and shared experts keep higher precision.
        do: show_eight_bits
      - say: >-
          Round only after training, and this block's output is off by {error_before:.0%}.
          Train with the rounding on, and a few weights change level, to cancel the others' errors.
        do:
          - measure
          - {action: pick, at: a few weights}
      - say: Here, the error falls to {error_after:.1%}. K3 rounds throughout post-training, so its attempts and its updates use the same arithmetic.
        do: adapt
  - id: draft-model
    title: A side layer learns to guess ahead
    scene: DraftModel
    concepts: [multi-token-prediction, eagle-3, deployment-optimization]
    evidence: miniature
    boundary: The toy trains only the matrix. K3's acceptance rate is not reported.
    steps:
      - say: Generating is slow, because every token needs its own pass through all {layers} layers.
        do: decode
      - say: But pretraining also trained a side layer, for multi-token prediction, which guesses a token further ahead. It now becomes a draft model, whose cheap guesses the full model can accept or reject.
        do:
          - add_layer
          - {action: fold, at: It now becomes}
      - say: The full model is frozen. Following a method called EAGLE-3, the draft reads it at three depths, after the first twelve-layer block, the fourth, and the last.
        do: tap
      - say: A matrix fuses the three. It starts as two squares of zeros and an identity, so only the last depth gets through. That is just what the layer saw in pretraining.
        do: fuse
      - say: Training then lets the lower depths in. In this toy, the full model comes to accept {after:.0%} of the guesses, up from {before:.0%}.
        do: train
      - say: To guess several tokens, the draft must build on its own outputs. So training unrolls it for {unroll} steps, and only the first is fed by the full model.
        do: unroll
  - id: speculative-acceptance
    title: The overlap is the acceptance rate
    scene: SpeculativeAcceptance
    concepts: [speculative-decoding, eagle-3]
    evidence: miniature
    boundary: The sampling rule is the standard one. K3's speed-up is not reported.
    steps:
      - say: In speculative decoding, the draft guesses a run of tokens. The full model checks them all in one pass, keeps them up to the first rejection, and replaces that one.
        do: guess_and_check
        cites: standard method
        evidence: illustrative
      - say: >-
          How does it decide? Here are both models' chances for one token.
          Lay them over each other, and {overlap:.0%} is shared.
        do:
          - show_chances
          - {action: overlap, at: Lay them}
      - say: Now draw {draws} guesses. The draft offers the last word twice as often as it should, so half of those are rejected. Everything in the overlap is kept.
        do: propose
        cites: standard method
      - say: Each rejected guess is redrawn from where the draft fell short. The output then follows the full model's own distribution, however poor the draft.
        do: redraw
        cites: standard method
      - say: So the overlap is the acceptance rate, and K3 trains the draft for it directly. The loss is minus its log. As the overlap grows, fewer guesses are wasted. That changes the speed, and never the quality.
        do: train
