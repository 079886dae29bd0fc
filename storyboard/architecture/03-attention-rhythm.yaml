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
          How should a layer remember a text? Let us draw each word's vector as a little picture, so that we can see what survives.
          One way is to keep a list, with an entry for every token. K3's version is multi-head latent attention, or MLA.
        do: keep_list
      - say: >-
          The other way is Kimi Delta Attention, or KDA. This toy memory has just {rows} slots, and each word is written into two of them.
          Later words have to share those slots, so the memory never grows, but the pictures pile up.
        do:
          - keep_state
          - {action: overwrite, at: Later words}
      - say: >-
          Now ask for the {sought}. The list still has it, untouched.
          The memory reads the two slots where it was written, and returns a smear, which matches by only {recalled:.0%}.
        do:
          - ask_list
          - {action: ask_state, at: The memory reads}
      - say: Ask for all {words}. The newest come back sharp, and the oldest look like the words written over them.
        do: ask_all
      - say: >-
          The list is faithful but costly, and the memory is cheap but forgetful. So K3 stacks them, {run} KDA layers, then one MLA.
        do: {action: stack_group, at: So K3 stacks}
      - say: >-
          Each token climbs through all four. In the lower layers, it edits a memory, and leaves nothing else behind.
          In the fourth, it joins the list, and looks back at every token before it.
          Whatever the memories have blurred, the model gets another chance to find.
        do:
          - {action: advance, to: 2}
          - {action: advance, to: 8, at: In the fourth}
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
        cites: released configuration
      - say: >-
          If every layer kept a list, all these gaps would fill.
          Add it up, and at the full window, K3 holds {share:.0%} of what that model would.
        do: compare
        evidence: derived
        cites: released configuration
      - say: The line still climbs, only more slowly, and the report gives no figures to show that three to one is the best ratio.
        do: keep_growing
        evidence: derived
        cites: released configuration
