schema: 1
title: Residuals become attention over depth
sections: ['2.2']
concepts: [residual-connections, rmsnorm, attnres]
beats:
  - id: depth-attention
    title: Each layer chooses which layers to hear
    scene: DepthAttention
    evidence: miniature
    boundary: Invented vectors, with RMSNorm's learned gain left at 1. These are not K3's weights.
    steps:
      - say: >-
          Back to the route through depth. In a plain Transformer, residual connections add each layer's output to one running total.
          If the outputs are equally large, the token's embedding is half of that total, then a third, then a quarter, and it keeps on shrinking.
        do:
          - add_up
          - {action: keep_adding, at: then a third}
        evidence: illustrative
      - say: By layer {layers}, it is one part in {layers}, and no layer can ask for more of it.
        do: deepen
        evidence: illustrative
      - say: >-
          Attention Residuals keep the outputs apart, and let each layer weigh them, as attention weighs tokens.
          But then every output has to be stored.
        do: choose
        evidence: illustrative
      - say: >-
          So K3 adds them up in blocks of {per_block}. The top layer sees just {sources} sources:
          the embedding, seven finished blocks, and the running sum of its own.
        do: sum_blocks
      - say: >-
          First, RMSNorm divides each source by its root mean square. For the embedding, that is {size:.1f}.
          The results are keys, all of one size, so no source wins just by being large.
        do:
          - measure
          - {action: normalise, at: all of one size}
      - say: >-
          The layer owns one learned vector, its query. Take its dot product with the embedding's key. Two of the query's entries are zero, and the other two give a score of {score:.0f}.
          Every other key is scored the same way.
        do:
          - score_one
          - {action: score_all, at: Every other key}
      - say: >-
          A softmax exponentiates the scores, and divides each by their total.
          The embedding, nearly lost in the plain sum, now gets {weight:.0%}.
        do:
          - exponentiate
          - {action: weigh, at: their total}
      - say: >-
          These weights mix the original sources, at their own sizes, into the layer's input.
          In the first channel, three terms do nearly all the work, and come to about {channel:.0f}.
        do:
          - mix
          - {action: check_channel, at: In the first channel}
      - say: >-
          Now take another token. The query stays the same, but the sources differ, so the weights move.
          This time, block {favourite} leads.
        do: next_token
      - say: >-
          Every layer has a query of its own, and reads only what lies below it.
          The price is that layers within a block can no longer be told apart.
          What the trained model really picks, a miniature cannot show.
        do:
          - every_layer
          - {action: scan_layers, at: The price}
