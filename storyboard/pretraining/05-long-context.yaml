schema: 1
title: A longer context window must be taught
sections: ['3.4']
concepts: [long-context-training, positional-encoding, context-window, attention-complexity]
beats:
  - id: context-curriculum
    title: Long windows are costly, so they come last
    scene: ContextCurriculum
    concepts: [long-context-training, context-window, attention-complexity]
    evidence: derived
    boundary: The four windows are the report's. The number of tokens in each stage is not given.
    steps:
      - say: The context window is how many tokens a model takes in at once. Full attention compares each token with all before it. A KDA layer just updates one fixed memory.
        do: read
        evidence: miniature
      - say: Double the window, and KDA's work doubles. The work of full attention nearly quadruples.
        do: double
        evidence: miniature
      - say: So K3 starts with a window of {window_1} tokens, and later widens it to {window_2}.
        do:
          - begin_curriculum
          - {action: widen, stage: 2, at: and later}
      - say: In the cooldown, the last stretch of training, it goes to {window_3}, and then {window_4}.
        do:
          - {action: widen, stage: 3, at: the last stretch}
          - {action: widen, stage: 4, at: and then}
      - say: The first window is now this speck. For each token, full attention costs {cost:.0f} times as much.
        do: {action: find_first, at: is now}
      - say: Only the {mla} MLA layers, with full attention, pay that. For the {kda} KDA layers, a token costs the same at any length.
        do: count_layers
      - say: So the long stages get only a small share of the budget, and the model adapts to length a step at a time.
        do: mark_cooldown
  - id: order-without-positions
    title: Fading memory tells the order
    scene: OrderWithoutPositions
    concepts: [positional-encoding]
    evidence: miniature
    boundary: One layer, with one fixed decay. K3's gates are learned, and vary by token and channel.
    steps:
      - say: Back to dog bites man. Attention reads these words as a weighted sum of their values, drawn here as arrows.
        do: attend
      - say: Swap dog and man. The same arrows add up to the same point. So most models add a position encoding.
        do: exchange
      - say: K3 adds none. Its KDA layers fade what they hold before each write. Here, each write halves every older word.
        do: recur
      - say: Swap the words now, and the read lands somewhere else. The older a word, the shorter its arrow, so the memory carries the order.
        do: exchange
      - say: A common position encoding, called RoPE, turns vectors through an angle. Go past the trained length, and new angles appear, so it is usually rescaled.
        do:
          - show_dial
          - {action: lengthen, times: 2, at: Go past}
        evidence: illustrative
      - say: Fading just slides along. The report says K3 extends to a million tokens with no such rescaling, though it is also trained at that length.
        do: {action: lengthen, times: 3}
        evidence: illustrative
  - id: distant-evidence
    title: Make the answer depend on distant clues
    scene: DistantEvidence
    concepts: [long-context-training, context-window]
    evidence: illustrative
    boundary: The three remedies are the report's. It gives no test of recall by distance at 1M tokens.
    steps:
      - say: A long window needs long documents, and many of those are junk. K3's team removes near duplicates, binary blobs, and files that are cut off.
        do:
          - gather
          - {action: clean, at: K3's team}
      - say: What survives is rare, and short text would swamp it. So during the cooldown, it is sampled more often.
        do: upsample
      - say: But length alone teaches little. This question needs three clues, and they all sit right beside it.
        do: ask
      - say: A reader that looks only a few pages back gets full marks.
        do: read_locally
        evidence: miniature
      - say: So the team shuffles and joins documents and tasks, until the clues are spread across the whole window. The local reader now fails.
        do: shuffle
        evidence: miniature
      - say: Even looking half way back, it answers only {solved:.0%} of our shuffled questions.
        do: {action: look_further, reach: 10}
        evidence: miniature
      - say: To get them all right, it has to use the whole window. That is the habit this data is meant to teach.
        do: look_further
        evidence: miniature
