schema: 1
title: End with the strongest supportable claim
sections: ['8']
concepts: [model-scaling, comparative-evaluation, provenance, evaluation-limitations]
beats:
  - id: supportable-claim
    title: Say as much as the evidence holds, and no more
    scene: SupportableClaim
    sections: ['6', '7', '8']
    evidence: derived
    boundary: The claim is our wording. New models and new tests will change it.
    steps:
      - say: It is tempting to end with a boast like this one. Test it, clause by clause.
        do: overclaim
      - say: >-
          Best? K3 wins all {open_wins} results against the one open rival, but loses {fable_losses} of {fable_rows} to Fable.
          The authors place it behind Fable and Sol.
        do:
          - make_room
          - head_to_head
          - {action: amend, at: place it behind}
      - say: At every task? It leads or ties on {firsts} of {rows}, and its worst public places are in reasoning.
        do:
          - places
          - {action: amend, at: in reasoning}
      - say: The lowest cost? It costs less than its best rival, on the {suites} suites where cost is reported.
        do:
          - costs
          - {action: amend, at: is reported}
      - say: >-
          Because of size? It stores {trillions:.2f} trillion parameters, and uses {billions:.0f} billion per token.
          But data, design and training all changed together.
        do:
          - sizes
          - {action: amend, at: all changed}
      - say: Proven? The authors ran most benchmarks themselves, gave no error bars, and chose the case studies.
        do:
          - provenance
          - {action: amend, at: case studies}
      - say: >-
          What remains is an open model, close behind the best. It is uneven, good value where measured, and tested mostly by its makers.
          You have seen how it works. Its weights are public, so the next test can be yours.
        do: stand
