schema: 1
title: Learn what each surface can establish
sections: ['1']
concepts: [provenance, evaluation-limitations]
beats:
  - id: evidence-kinds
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
  - id: learning-route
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
