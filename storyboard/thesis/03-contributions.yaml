schema: 1
title: Map every contribution to its enabling layer
sections: ['1']
concepts: [transformer-basics, distributed-systems, comparative-evaluation]
beats:
  - id: transformer-baseline
    title: Transformer basics
    scene: Draft
    draft: true
    concepts: [transformer-basics]
    params:
      concepts:
        - name: Transformer basics
          formula: h → attention → add → feed-forward → add
    steps:
      - say: Transformer basics. Layers take turns at sharing information between tokens and working on each token alone.
        do: {action: introduce, concept: 1}
  - id: contribution-stack
    title: Distributed systems
    scene: Draft
    draft: true
    concepts: [distributed-systems]
    params:
      concepts:
        - name: Distributed systems
          formula: result = compose(local work, messages)
    steps:
      - say: Distributed systems. Many machines must give the answer that one enormous machine would.
        do: {action: introduce, concept: 1}
  - id: headline-result
    title: Comparative evaluation
    scene: Draft
    draft: true
    concepts: [comparative-evaluation]
    params:
      concepts:
        - name: Comparative evaluation
          formula: gap_i = s_i(candidate) − s_i(reference)
    steps:
      - say: Comparative evaluation. A gap between two models means something only if both faced the same conditions.
        do: {action: introduce, concept: 1}
