schema: 1
title: Build a 3:1 attention rhythm
sections: ['2.1']
concepts: [kda, gated-mla]
beats:
  - id: attention-rhythm
    title: Three layers summarise, and the fourth looks back
    scene: AttentionRhythm
    evidence: miniature
    boundary: Memory still grows with length, and the report gives no figures for other ratios.
    steps:
      - say: >-
          There are two ways to remember a text. One is to keep a list, with an entry for every token.
          K3's version of that is called multi-head latent attention, or MLA.
        do: keep_list
      - say: >-
          The other is to carry a single memory along, and let each token edit it.
          That is Kimi Delta Attention, or KDA. It costs the same at any length.
        do: keep_state
      - say: >-
          Now ask what Ada hid. The list goes straight back to the word, and returns it whole.
          The memory has been written over since. In this toy, recent words come back well, but only {recalled:.0%} of that one does.
        do:
          - ask_list
          - {action: ask_state, at: The memory has}
      - say: >-
          One is exact and costly, and the other is cheap and forgetful. So K3 stacks them, {run} KDA layers, then one MLA.
        do: stack_group
      - say: >-
          Each token climbs through all four. In the lower layers, it edits a memory, and leaves nothing else behind.
          In the fourth, it adds an entry to the list, and looks back at every token before it.
          Whatever the memories have blurred, the model gets another chance to find.
        do:
          - {action: advance, to: 5}
          - {action: advance, to: 12, at: In the fourth}
      - say: >-
          Lay that group on its side, and repeat it {groups} times.
          One extra MLA layer closes the stack, so the last layer always sees the whole text.
          That makes {layers} layers.
        do:
          - repeat
          - {action: close_stack, at: One extra}
          - {action: count_layers, at: That makes}
        evidence: reported
      - say: >-
          What does it save? Let each bar be the numbers that its layer holds, at the released model's widths.
          For a short text, the fixed memories are the larger. Near {even:,} tokens, the lists catch up.
          By a million, they are hundreds of times taller, and the memories all but vanish.
        do:
          - weigh
          - {action: break_even, at: Near}
          - {action: fill_window, at: By a million}
        evidence: derived
      - say: >-
          If every layer kept a list, all these gaps would fill.
          Add it up, and at the full window, K3 holds {share:.0%} of what that model would.
        do: compare
        evidence: derived
      - say: The line still climbs, only more slowly, and the report gives no figures to show that three to one is the best ratio.
        do: keep_growing
        evidence: derived
