schema: 1
title: Read complete trajectories, not capability anecdotes
sections: ['7']
concepts: [case-study-method, provenance, evaluation-limitations, agentic-environments]
beats:
  - id: reading-a-case
    title: Case-study method
    scene: Draft
    draft: true
    concepts: [case-study-method]
    params:
      concepts:
        - name: Case-study method
          formula: claim ≤ observed work + checks
    steps:
      - say: Case-study method. One piece of work, told in detail, shows what can happen but not how often.
        do: {action: introduce, concept: 1}
  - id: case-kernels
    title: Case-study method
    scene: Draft
    draft: true
    concepts: [case-study-method]
    params:
      concepts:
        - name: Case-study method
          formula: claim ≤ observed work + checks
    steps:
      - say: Case-study method. One piece of work, told in detail, shows what can happen but not how often.
        do: {action: introduce, concept: 1}
  - id: case-compiler
    title: Result provenance
    scene: Draft
    draft: true
    concepts: [provenance]
    params:
      concepts:
        - name: Result provenance
          formula: result ← source ← protocol ← run
    steps:
      - say: Result provenance. For any number, ask who measured it, how, and when.
        do: {action: introduce, concept: 1}
  - id: case-chip
    title: Result provenance
    scene: Draft
    draft: true
    concepts: [provenance]
    params:
      concepts:
        - name: Result provenance
          formula: result ← source ← protocol ← run
    steps:
      - say: Result provenance. For any number, ask who measured it, how, and when.
        do: {action: introduce, concept: 1}
  - id: case-research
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
  - id: case-knowledge-work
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
  - id: case-video
    title: Agentic environments
    scene: Draft
    draft: true
    concepts: [agentic-environments]
    params:
      concepts:
        - name: Agentic environments
          formula: (s, a) → (s', o)
    steps:
      - say: Agentic environments. The model acts, the world changes, and the model sees what happened.
        do: {action: introduce, concept: 1}
