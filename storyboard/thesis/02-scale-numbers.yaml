schema: 1
title: Read scale numbers without conflating them
sections: ['1']
concepts: [model-scaling, mixture-of-experts, multimodal-tokenization]
beats:
  - id: scale-numbers
    title: Read scale numbers without conflating them
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Model scaling
          formula: capacity ≠ active compute ≠ training compute
        - name: Mixture of experts
          formula: y = shared(x) + W_up RMSNorm(Σ_(i∈T) p_i E_i(W_down x))
        - name: Multimodal tokenization
          formula: input → encoder → projector → token stream
    steps:
      - say: Model scaling. Parameters stored, parameters used per token, and compute spent are three different sizes.
        do: {action: introduce, concept: 1}
      - say: Mixture of experts. A layer holds many small networks and runs only a few for each token.
        do: {action: introduce, concept: 2}
      - say: Multimodal tokenization. Words and pictures end up as the same kind of vector in a single sequence.
        do: {action: introduce, concept: 3}
