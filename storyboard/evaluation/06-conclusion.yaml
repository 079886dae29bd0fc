schema: 1
title: End with the strongest supportable claim
sections: ['8']
concepts: [model-scaling, comparative-evaluation, provenance, evaluation-limitations]
beats:
  - id: supportable-claim
    title: End with the strongest supportable claim
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Model scaling
          formula: capacity ≠ active compute ≠ training compute
        - name: Comparative evaluation
          formula: gap_i = s_i(candidate) − s_i(reference)
        - name: Result provenance
          formula: result ← source ← protocol ← run
        - name: Evaluation limitations
          formula: claim = observation − confounds − extrapolation
    steps:
      - say: Model scaling. Parameters stored, parameters used per token, and compute spent are three different sizes.
        do: {action: introduce, concept: 1}
      - say: Comparative evaluation. A gap between two models means something only if both faced the same conditions.
        do: {action: introduce, concept: 2}
      - say: Result provenance. For any number, ask who measured it, how, and when.
        do: {action: introduce, concept: 3}
      - say: Evaluation limitations. Every result leaves things untested, and an honest claim names them.
        do: {action: introduce, concept: 4}
