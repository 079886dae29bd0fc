schema: 1
title: Establish a verified cold-start policy
sections: [4.1.1]
concepts: [instruction-data, supervised-fine-tuning, cold-start-policy, quantization-aware-training, mxfp4, mxfp8]
beats:
  - id: verified-trajectories
    title: Instruction data
    scene: Draft
    draft: true
    concepts: [instruction-data, supervised-fine-tuning, cold-start-policy]
    params:
      concepts:
        - name: Instruction data
          formula: (request, demonstration)
        - name: Supervised fine-tuning
          formula: minimise −log p(y | x)
        - name: Cold-start policy
          formula: checked demonstrations → SFT → RL
    steps:
      - say: Instruction data. Each example pairs a request with a good way to answer it.
        do: {action: introduce, concept: 1}
      - say: Supervised fine-tuning. The model is shown good answers and trained to reproduce them.
        do: {action: introduce, concept: 2}
      - say: Cold-start policy. Imitation first makes the model good enough to earn some reward at all.
        do: {action: introduce, concept: 3}
  - id: supervised-start
    title: Quantization-aware training
    scene: Draft
    draft: true
    concepts: [quantization-aware-training, mxfp4, mxfp8]
    params:
      concepts:
        - name: Quantization-aware training
          formula: forward with Q(w); update w
        - name: MXFP4
          formula: value = block scale × 4-bit float
        - name: MXFP8 activation format
          formula: value = block scale × 8-bit float
    steps:
      - say: Quantization-aware training. The model trains with its rounding switched on, and learns to live with it.
        do: {action: introduce, concept: 1}
      - say: MXFP4. Each number gets four bits, and a block of thirty-two shares one scale.
        do: {action: introduce, concept: 2}
      - say: MXFP8 activation format. Activations get eight bits each, again with one scale to a block.
        do: {action: introduce, concept: 3}
