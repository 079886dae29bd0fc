schema: 1
title: Respect the head boundary
sections: ['2.5']
concepts: [newton-schulz, per-head-muon]
beats:
  - id: per-head-muon
    title: Respect the head boundary
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Newton–Schulz orthogonalization
          formula: X ← a X + b (X X^T) X + c (X X^T)² X
        - name: Per-Head Muon
          formula: ΔW_h ∝ −NS(M_h), for each head h of Q, K and V
    steps:
      - say: Newton–Schulz orthogonalization. A few rounds of matrix products push every singular value close to one.
        do: {action: introduce, concept: 1}
      - say: Per-Head Muon. Query, key and value updates are evened out one head at a time, so no head drowns the others.
        do: {action: introduce, concept: 2}
