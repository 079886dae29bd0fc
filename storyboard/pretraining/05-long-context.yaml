schema: 1
title: A longer context window must be taught
sections: ['3.4']
concepts: [long-context-training, positional-encoding, context-window, attention-complexity]
beats:
  - id: context-curriculum
    title: Progressive long-context training
    scene: Draft
    draft: true
    concepts: [long-context-training]
    params:
      concepts:
        - name: Progressive long-context training
          formula: 8K → 64K → 256K → 1M
    steps:
      - say: Progressive long-context training. The window is widened in stages, with data that rewards looking far back.
        do: {action: introduce, concept: 1}
  - id: order-without-positions
    title: Positional encoding
    scene: Draft
    draft: true
    concepts: [positional-encoding]
    params:
      concepts:
        - name: Positional encoding
          formula: input_t = content_t + position_t
    steps:
      - say: Positional encoding. Attention alone is blind to order, so something must tell it where each token sits.
        do: {action: introduce, concept: 1}
  - id: distant-evidence
    title: Context window
    scene: Draft
    draft: true
    concepts: [context-window, attention-complexity]
    params:
      concepts:
        - name: Context window
          formula: T ≤ T_max
        - name: Attention complexity
          formula: full attention O(T²); recurrence O(T)
    steps:
      - say: Context window. This is how many tokens fit at once, which may be more than the model uses well.
        do: {action: introduce, concept: 1}
      - say: Attention complexity. Double the context, and full attention does four times the work; a recurrence does twice.
        do: {action: introduce, concept: 2}
