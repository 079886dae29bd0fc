schema: 1
title: Tokens are designed before they are counted
sections: ['3.1']
concepts: [data-curation, data-filtering, deduplication, data-mixtures, multimodal-data]
beats:
  - id: corpus-domains
    title: Pretraining data curation
    scene: Draft
    draft: true
    concepts: [data-curation]
    params:
      concepts:
        - name: Pretraining data curation
          formula: keep = good quality and not a duplicate
    steps:
      - say: Pretraining data curation. What a model can learn is settled first by what is let into its corpus.
        do: {action: introduce, concept: 1}
  - id: quality-filter
    title: Pretraining data curation
    scene: Draft
    draft: true
    concepts: [data-curation]
    params:
      concepts:
        - name: Pretraining data curation
          formula: keep = good quality and not a duplicate
    steps:
      - say: Pretraining data curation. What a model can learn is settled first by what is let into its corpus.
        do: {action: introduce, concept: 1}
  - id: deduplication
    title: Data filtering
    scene: Draft
    draft: true
    concepts: [data-filtering]
    params:
      concepts:
        - name: Data filtering
          formula: keep x if quality(x) ≥ τ
    steps:
      - say: Data filtering. A quality threshold removes junk, and some good text along with it.
        do: {action: introduce, concept: 1}
  - id: rephrasing
    title: Dataset deduplication
    scene: Draft
    draft: true
    concepts: [deduplication]
    params:
      concepts:
        - name: Dataset deduplication
          formula: drop x if similarity(x, seen) ≥ τ
    steps:
      - say: Dataset deduplication. Copies and near copies are removed, so that repetition does not pass for importance.
        do: {action: introduce, concept: 1}
  - id: mixture-weights
    title: Dataset deduplication
    scene: Draft
    draft: true
    concepts: [deduplication]
    params:
      concepts:
        - name: Dataset deduplication
          formula: drop x if similarity(x, seen) ≥ τ
    steps:
      - say: Dataset deduplication. Copies and near copies are removed, so that repetition does not pass for importance.
        do: {action: introduce, concept: 1}
  - id: visual-coordinates
    title: Pretraining data mixtures
    scene: Draft
    draft: true
    concepts: [data-mixtures]
    params:
      concepts:
        - name: Pretraining data mixtures
          formula: P_train(x) = Σ_d w_d P_d(x)
    steps:
      - say: Pretraining data mixtures. Sampling weights, rather than raw sizes, decide how often each domain is seen.
        do: {action: introduce, concept: 1}
  - id: code-and-render
    title: Multimodal pretraining data
    scene: Draft
    draft: true
    concepts: [multimodal-data]
    params:
      concepts:
        - name: Multimodal pretraining data
          formula: interleave(text, visual tokens, coordinates)
    steps:
      - say: Multimodal pretraining data. Training examples mix words with pictures, video and positions in an image.
        do: {action: introduce, concept: 1}
