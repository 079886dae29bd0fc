schema: 1
title: Architecture is possibility; training is acquired behavior
sections: ['3']
concepts: [language-model-pretraining]
beats:
  - id: acquired-behaviour
    title: Architecture is possibility; training is acquired behavior
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Language-model pretraining
          formula: minimise −Σ_t log p_θ(x_t | x_<t)
    steps:
      - say: Language-model pretraining. The model learns by guessing the next token across an enormous body of text.
        do: {action: introduce, concept: 1}
