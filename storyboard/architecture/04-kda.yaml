schema: 1
title: KDA stores a correctable memory, not a list
sections: [2.1.1]
concepts: [fast-weights, kda, kv-cache]
beats:
  - id: kda-state-update
    title: Write only what the memory gets wrong
    scene: KDAStateUpdate
    params: {key_dim: 4, value_dim: 4, beta: 0.5, seed: 7}
    evidence: miniature
    boundary: A toy matrix shows the rule. It says nothing about recall over a million tokens.
    steps:
      - say: Ordinary attention keeps a key and a value for every token, so its cache never stops growing.
        do: fill_cache
      - say: Kimi Delta Attention keeps one matrix instead, its state. Every token edits it, and it stays the same size. Its numbers are called fast weights, because they change as the model reads.
        do: contrast_with_cache
      - say: >-
          The released matrices are {head_width} by {head_width}. Follow one edit in this small one. First, each row fades at a rate of its own.
          One row keeps {most_kept:.0%} of what it held, and another only {least_kept:.0%}.
        do:
          - {action: show_rule, at: Follow one edit}
          - {action: decay, at: each row fades}
      - say: >-
          Next, the new token's key asks what is already stored.
          It takes {first_weight} of row {first_row}, and {second_weight} of row {second_row}.
          In the first column, that comes to {column_sum:.1f}.
        do:
          - recall
          - {action: check_column, at: In the first column}
      - say: >-
          The token wants its own value stored under that key.
          Subtract what was recalled, and the error is left, with a length of {error_norm:.2f}.
        do: subtract
      - say: >-
          Only this error is written. The key spreads it over the rows, scaled by a write strength, beta, of {beta}.
          Add that in, and the rows that the key ignores are untouched.
        do:
          - outer_product
          - {action: write, at: Add that in}
      - say: Now read the memory with a query equal to that key. The answer has moved closer, and the error's length is down to {left_over_norm:.2f}.
        do: read
      - say: >-
          Why subtract at all? Store a value under a key, and later, store a new one.
          A memory that only adds recalls their sum, which is neither.
          The delta rule writes the difference, and at full strength, lands on the new value.
        do:
          - first_write
          - {action: second_write, at: A memory that only}
          - {action: second_write, corrective: true, at: The delta rule}
      - say: >-
          One hazard remains. For speed, the GPU takes a chunk of {tile} tokens at once, which means dividing by their combined fading.
          In the earlier Kimi Linear model, a row could fade without limit, so that factor could overflow a sixteen-bit number.
        do: decay_hazard
        evidence: derived
      - say: >-
          So K3 puts a floor of {floor} under the log of the share kept, and the factor always fits.
          The floor buys speed and safe arithmetic. It does not promise a long memory.
        do:
          - decay_floor
          - {action: sweep_gate, at: The floor buys}
        evidence: derived
