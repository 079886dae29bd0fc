schema: 1
title: Three transformations, one policy
sections: ['4', '4.1']
concepts: [cold-start-policy, supervised-fine-tuning, reinforcement-learning, mopd]
beats:
  - id: three-stages
    title: Cold-start policy
    scene: Draft
    draft: true
    concepts: [cold-start-policy, supervised-fine-tuning]
    params:
      concepts:
        - name: Cold-start policy
          formula: checked demonstrations → SFT → RL
        - name: Supervised fine-tuning
          formula: minimise −log p(y | x)
    steps:
      - say: Cold-start policy. Imitation first makes the model good enough to earn some reward at all.
        do: {action: introduce, concept: 1}
      - say: Supervised fine-tuning. The model is shown good answers and trained to reproduce them.
        do: {action: introduce, concept: 2}
  - id: why-cold-start
    title: Reinforcement learning
    scene: Draft
    draft: true
    concepts: [reinforcement-learning, mopd]
    params:
      concepts:
        - name: Reinforcement learning
          formula: maximise E[r(y)]
        - name: Multi-Teacher On-Policy Distillation
          formula: r_t = clip(sg(log π_teacher − log π_student), −R_max, R_max)
    steps:
      - say: Reinforcement learning. Try several times, then make the better attempts more likely.
        do: {action: introduce, concept: 1}
      - say: Multi-Teacher On-Policy Distillation. One student writes its own answers, and the matching specialist grades every token.
        do: {action: introduce, concept: 2}
