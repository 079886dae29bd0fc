schema: 1
title: Capability becomes policy through verified feedback
sections: ['4']
concepts: [cold-start-policy, reinforcement-learning, mopd, deployment-optimization, verifiable-rewards]
beats:
  - id: feedback-loop
    title: Capability becomes policy through verified feedback
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Cold-start policy
          formula: checked demonstrations → SFT → RL
        - name: Reinforcement learning
          formula: maximise E[r(y)]
        - name: Multi-Teacher On-Policy Distillation
          formula: r_t = clip(sg(log π_teacher − log π_student), −R_max, R_max)
        - name: Deployment optimization
          formula: maximise quality, given latency and memory
        - name: Verifiable rewards
          formula: r = verify(state, artefact)
    steps:
      - say: Cold-start policy. Imitation first makes the model good enough to earn some reward at all.
        do: {action: introduce, concept: 1}
      - say: Reinforcement learning. Try several times, then make the better attempts more likely.
        do: {action: introduce, concept: 2}
      - say: Multi-Teacher On-Policy Distillation. One student writes its own answers, and the matching specialist grades every token.
        do: {action: introduce, concept: 3}
      - say: Deployment optimization. The model is trained with the speed and memory limits of serving already in view.
        do: {action: introduce, concept: 4}
      - say: Verifiable rewards. The reward comes from checking the work, whatever the model says about it.
        do: {action: introduce, concept: 5}
