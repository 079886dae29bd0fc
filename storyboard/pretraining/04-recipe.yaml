schema: 1
title: The training recipe is a synchronized control system
sections: ['3.3', '2.5']
concepts: [training-recipe, optimization-schedules, per-head-muon, quantile-balancing]
beats:
  - id: learning-rate-schedule
    title: Training recipe
    scene: Draft
    draft: true
    concepts: [training-recipe]
    params:
      concepts:
        - name: Training recipe
          formula: warm-up, cosine decay, weight decay 0.1
    steps:
      - say: Training recipe. The optimizer, its schedule and its safeguards are chosen to work as a set.
        do: {action: introduce, concept: 1}
  - id: weight-clipping
    title: Optimization schedules
    scene: Draft
    draft: true
    concepts: [optimization-schedules]
    params:
      concepts:
        - name: Optimization schedules
          formula: 'η(t): warm-up, then cosine decay'
    steps:
      - say: Optimization schedules. The step size climbs briefly at the start, then eases down for the rest of the run.
        do: {action: introduce, concept: 1}
  - id: controls-together
    title: Per-Head Muon
    scene: Draft
    draft: true
    concepts: [per-head-muon, quantile-balancing]
    params:
      concepts:
        - name: Per-Head Muon
          formula: ΔW_h ∝ −NS(M_h), for each head h of Q, K and V
        - name: Quantile Balancing
          formula: b_j = −quantile_(1−k/n)(margins of j); b ← b − mean(b)
    steps:
      - say: Per-Head Muon. Query, key and value updates are evened out one head at a time, so no head drowns the others.
        do: {action: introduce, concept: 1}
      - say: Quantile Balancing. Each expert's bias jumps to the level at which it would get its fair share of tokens.
        do: {action: introduce, concept: 2}
