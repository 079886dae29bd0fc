schema: 1
title: Architecture is possibility; training is acquired behavior
sections: ['3']
concepts: [language-model-pretraining]
beats:
  - id: acquired-behaviour
    title: The same wiring learns whatever it is fed
    scene: AcquiredBehaviour
    evidence: miniature
    boundary: Five sentences show where habits come from, not how a large model generalises.
    steps:
      - say: An architecture is only wiring. With random weights, this tiny network finds every next word about equally likely.
        do: guess
      - say: >-
          Pretraining shows it real text. The loss is minus the log of the chance it gave the true next word.
          Each step nudges the weights to lower that loss.
        do:
          - score
          - {action: nudge, at: Each step}
      - say: Now start two identical copies. One reads recipes, and the other reads software manuals. Train them both.
        do:
          - split
          - {action: pretrain, at: software manuals}
      - say: In the recipes, {hits} of the {cases} things that get opened are ovens, and the model now says {word} {chance:.0%} of the time.
        do: {action: count, corpus: 0}
      - say: The copy that read manuals finishes the same phrase with {word}, just as often.
        do: {action: count, corpus: 1}
      - say: Swap the texts, and the habits swap too. K3 also learns by predicting the next token, so its design alone cannot tell you what it will know.
        do: exchange
      - say: That depends on four choices, which this course takes in turn. The data, the size, the training recipe, and the length of the context.
        do: ask
