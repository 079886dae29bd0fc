schema: 1
title: Use internal evaluations to find failures, not to manufacture certainty
sections: ['6.2', 6.2.1, 6.2.2]
concepts: [internal-evaluation, benchmark-design, cybersecurity-evaluation, evaluation-limitations]
beats:
  - id: failure-loop
    title: Internal evaluation
    scene: Draft
    draft: true
    concepts: [internal-evaluation]
    params:
      concepts:
        - name: Internal evaluation
          formula: failures → new tests → next training run
    steps:
      - say: Internal evaluation. A developer's private tests find weak spots quickly, but outsiders cannot check them.
        do: {action: introduce, concept: 1}
  - id: internal-profile
    title: Benchmark design
    scene: Draft
    draft: true
    concepts: [benchmark-design]
    params:
      concepts:
        - name: Benchmark design
          formula: benchmark = tasks + interface + metric + controls
    steps:
      - say: Benchmark design. Someone chose the tasks and the marking, and those choices decide what a score means.
        do: {action: introduce, concept: 1}
  - id: blind-preference
    title: Cybersecurity evaluation
    scene: Draft
    draft: true
    concepts: [cybersecurity-evaluation]
    params:
      concepts:
        - name: Cybersecurity evaluation
          formula: 'tier 1: discovery → tier 2: full exploit'
    steps:
      - say: Cybersecurity evaluation. Finding a flaw and carrying an exploit through are graded as separate levels of skill.
        do: {action: introduce, concept: 1}
  - id: cyber-tiers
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
