schema: 1
title: Read the public results as a capability fingerprint
sections: [6.1.4]
concepts: [benchmark-interpretation, capability-evaluation, comparative-evaluation, evaluation-limitations]
beats:
  - id: reasoning-results
    title: Benchmark interpretation
    scene: Draft
    draft: true
    concepts: [benchmark-interpretation]
    params:
      concepts:
        - name: Benchmark interpretation
          formula: claim ≤ evidence(protocol, sample, metric)
    steps:
      - say: Benchmark interpretation. A score speaks for the tasks and settings that produced it, and no further.
        do: {action: introduce, concept: 1}
  - id: coding-results
    title: Benchmark interpretation
    scene: Draft
    draft: true
    concepts: [benchmark-interpretation]
    params:
      concepts:
        - name: Benchmark interpretation
          formula: claim ≤ evidence(protocol, sample, metric)
    steps:
      - say: Benchmark interpretation. A score speaks for the tasks and settings that produced it, and no further.
        do: {action: introduce, concept: 1}
  - id: agentic-results
    title: Capability evaluation
    scene: Draft
    draft: true
    concepts: [capability-evaluation]
    params:
      concepts:
        - name: Capability evaluation
          formula: capability ≈ performance(tasks, protocol)
    steps:
      - say: Capability evaluation. A skill cannot be seen directly, so we count successes on tasks that need it.
        do: {action: introduce, concept: 1}
  - id: vision-results
    title: Comparative evaluation
    scene: Draft
    draft: true
    concepts: [comparative-evaluation]
    params:
      concepts:
        - name: Comparative evaluation
          formula: gap_i = s_i(candidate) − s_i(reference)
    steps:
      - say: Comparative evaluation. A gap between two models means something only if both faced the same conditions.
        do: {action: introduce, concept: 1}
  - id: capability-fingerprint
    title: Evaluation limitations
    scene: Draft
    draft: true
    concepts: [evaluation-limitations]
    params:
      concepts:
        - name: Evaluation limitations
          formula: claim = observation − confounds − extrapolation
    steps:
      - say: Evaluation limitations. Every result leaves things untested, and an honest claim names them.
        do: {action: introduce, concept: 1}
