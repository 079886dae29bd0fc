schema: 1
title: Vision joins text as one token stream
sections: ['2.4']
concepts: [vision-transformer]
beats:
  - id: vision-stream
    title: A picture becomes tokens in the same sentence
    scene: VisionStream
    evidence: miniature
    boundary: Token counts say what an image costs, not how well it is understood.
    steps:
      - say: >-
          A language model reads one thing, a row of vectors. A word gets its vector from a table.
          But no table could list every picture. So how does this one get in?
        do:
          - read_words
          - {action: show_picture, at: But no table}
      - say: >-
          Cut it into patches, {patch} pixels on a side. Take one, on the edge of the sail.
          Its pixels are just numbers, and one matrix turns them into a vector.
          The same matrix does all {patches}.
        do:
          - cut
          - {action: embed_one, at: Its pixels}
          - {action: embed_all, at: The same matrix}
      - say: >-
          Alone, a patch cannot tell a sail from a cloud. So the patches attend to one another, as words do.
          This is the encoder, a vision Transformer. K3's is called MoonViT V2, and each vector leaves its {layers} layers knowing about the rest of the picture.
        do:
          - isolate
          - {action: attend, part: sail, at: So the patches}
          - {action: attend, part: sun, at: This is the encoder}
          - {action: encode, at: and each vector}
      - say: >-
          That is still a lot of vectors. So each square of four is joined end to end.
          No number is thrown away, but the sequence is a quarter as long.
          Then a small network maps each one to the width of a word.
        do:
          - shuffle
          - {action: project, at: Then a small}
      - say: >-
          Now the {tokens} tokens take their places in the sentence.
          From here on, the same layers handle both kinds, and the next word can draw on any of them.
        do:
          - join
          - {action: predict, at: the same layers}
      - say: >-
          Many models borrow an encoder that was trained to match captions. K3 starts its own from scratch.
          The error on the next token runs all the way back, and teaches it what to see.
          The authors found this steadier to train than a borrowed one, and just as good on vision tests.
        do:
          - show_encoder
          - {action: learn, at: The error}
        evidence: illustrative
      - say: Video goes through the same weights, and its frames are pooled over time, to save tokens again.
        do: video
        evidence: illustrative
      - say: >-
          Our picture was tiny. K3 takes up to {side:,} pixels on a side, which makes {most_tokens:,} tokens.
          That is {window_share:.1%} of its million-token window.
        do:
          - enlarge
          - {action: fill_window, at: That is}
        evidence: derived
      - say: So {slots} such pictures would fill it, and that is the price of seeing in full detail.
        do: use_up_window
        evidence: derived
