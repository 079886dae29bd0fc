schema: 1
title: Triangulate independent evidence and put capability beside cost
sections: ['6.3', '6.4']
concepts: [third-party-evaluation, leaderboards, provenance, cost-efficiency, inference-cost]
beats:
  - id: third-party-views
    title: Third-party evaluation
    scene: Draft
    draft: true
    concepts: [third-party-evaluation]
    params:
      concepts:
        - name: Third-party evaluation
    steps:
      - say: Third-party evaluation. Tests run by outsiders add weight, so far as they are independent of each other.
        do: {action: introduce, concept: 1}
  - id: ranks-drift
    title: Leaderboards
    scene: Draft
    draft: true
    concepts: [leaderboards]
    params:
      concepts:
        - name: Leaderboards
          formula: rank_t = order(scores_t)
    steps:
      - say: Leaderboards. A rank is a snapshot, and it can move while the model stays the same.
        do: {action: introduce, concept: 1}
  - id: cost-per-task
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
  - id: cost-frontier
    title: Cost efficiency frontier
    scene: Draft
    draft: true
    concepts: [cost-efficiency, inference-cost]
    params:
      concepts:
        - name: Cost efficiency frontier
          formula: no j with score_j ≥ score_i and cost_j ≤ cost_i, one strictly
        - name: Inference cost
          formula: cost per task = Σ tokens × price
    steps:
      - say: Cost efficiency frontier. A model is on the frontier when no rival matches it for less or beats it for the same price.
        do: {action: introduce, concept: 1}
      - say: Inference cost. The bill for a task depends on how many tokens it takes as well as their price.
        do: {action: introduce, concept: 2}
