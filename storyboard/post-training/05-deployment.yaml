schema: 1
title: Train for the arithmetic and decoding path that will serve
sections: [4.1.4]
concepts: [quantization-aware-training, mxfp4, mxfp8, deployment-optimization, multi-token-prediction, speculative-decoding, eagle-3]
beats:
  - id: microscaling
    title: Quantization-aware training
    scene: Draft
    draft: true
    concepts: [quantization-aware-training, mxfp4]
    params:
      concepts:
        - name: Quantization-aware training
          formula: forward with Q(w); update w
        - name: MXFP4
          formula: value = block scale × 4-bit float
    steps:
      - say: Quantization-aware training. The model trains with its rounding switched on, and learns to live with it.
        do: {action: introduce, concept: 1}
      - say: MXFP4. Each number gets four bits, and a block of thirty-two shares one scale.
        do: {action: introduce, concept: 2}
  - id: draft-model
    title: MXFP8 activation format
    scene: Draft
    draft: true
    concepts: [mxfp8, deployment-optimization]
    params:
      concepts:
        - name: MXFP8 activation format
          formula: value = block scale × 8-bit float
        - name: Deployment optimization
          formula: maximise quality, given latency and memory
    steps:
      - say: MXFP8 activation format. Activations get eight bits each, again with one scale to a block.
        do: {action: introduce, concept: 1}
      - say: Deployment optimization. The model is trained with the speed and memory limits of serving already in view.
        do: {action: introduce, concept: 2}
  - id: speculative-acceptance
    title: Multi-token prediction
    scene: Draft
    draft: true
    concepts: [multi-token-prediction, speculative-decoding, eagle-3]
    params:
      concepts:
        - name: Multi-token prediction
          formula: h_t, x_(t+1) → x_(t+2)
        - name: Speculative decoding
          formula: acceptance = Σ_x min(p(x), q(x))
        - name: EAGLE-3 draft model
          formula: target features → draft tokens → target check
    steps:
      - say: Multi-token prediction. An extra layer is trained to guess beyond the very next token.
        do: {action: introduce, concept: 1}
      - say: Speculative decoding. A fast model guesses and the full model checks, leaving the output distribution unchanged.
        do: {action: introduce, concept: 2}
      - say: EAGLE-3 draft model. A small model reads the large one's hidden features and guesses several tokens ahead.
        do: {action: introduce, concept: 3}
