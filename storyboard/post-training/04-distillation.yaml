schema: 1
title: Consolidate nine experts on the student’s own prefixes
sections: [4.1.3]
concepts: [mopd, on-policy-distillation, policy-distillation, on-policy-learning]
beats:
  - id: student-prefixes
    title: Multi-Teacher On-Policy Distillation
    scene: Draft
    draft: true
    concepts: [mopd, on-policy-distillation]
    params:
      concepts:
        - name: Multi-Teacher On-Policy Distillation
          formula: r_t = clip(sg(log π_teacher − log π_student), −R_max, R_max)
        - name: On-policy distillation
          formula: r_t = clip(log(π_teacher / π_student), −R_max, R_max)
    steps:
      - say: Multi-Teacher On-Policy Distillation. One student writes its own answers, and the matching specialist grades every token.
        do: {action: introduce, concept: 1}
      - say: On-policy distillation. The teacher marks the student's own attempts, mistakes included.
        do: {action: introduce, concept: 2}
  - id: mopd-reward
    title: Policy distillation
    scene: Draft
    draft: true
    concepts: [policy-distillation, on-policy-learning]
    params:
      concepts:
        - name: Policy distillation
          formula: teacher → student
        - name: On-policy learning
          formula: y ~ π_θ
    steps:
      - say: Policy distillation. One model's behaviour is taught to another.
        do: {action: introduce, concept: 1}
      - say: On-policy learning. The model learns from what it would really do now.
        do: {action: introduce, concept: 2}
