schema: 1
title: Construct the measurement before reading the score
sections: ['6', 6.1.1, 6.1.2, 6.1.3]
concepts: [benchmarking, baselines, evaluation-protocols, comparative-evaluation, sampling-parameters, agent-harnesses, reproducibility, provenance]
beats:
  - id: anatomy-of-a-score
    title: Benchmarking
    scene: Draft
    draft: true
    concepts: [benchmarking]
    params:
      concepts:
        - name: Benchmarking
          formula: score(candidate, reference)
    steps:
      - say: Benchmarking. Every system takes the same test, so that the results can be lined up.
        do: {action: introduce, concept: 1}
  - id: baselines-and-suites
    title: Evaluation baselines
    scene: Draft
    draft: true
    concepts: [baselines, evaluation-protocols]
    params:
      concepts:
        - name: Evaluation baselines
          formula: gap = score(candidate) − score(baseline)
        - name: Evaluation protocols
          formula: result = f(model, tasks, harness, sampling, tools)
    steps:
      - say: Evaluation baselines. The rivals chosen for comparison set the size of every lead.
        do: {action: introduce, concept: 1}
      - say: Evaluation protocols. The same model scores differently when prompts, tools or sampling change.
        do: {action: introduce, concept: 2}
  - id: sampling-settings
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
  - id: harness-effect
    title: Sampling parameters
    scene: Draft
    draft: true
    concepts: [sampling-parameters, agent-harnesses]
    params:
      concepts:
        - name: Sampling parameters
          formula: p'(x) ∝ exp(log p(x) / T), within top-p
        - name: Agent harnesses
          formula: trajectory = harness(model, task, tools)
    steps:
      - say: Sampling parameters. Temperature and a probability cut-off decide how adventurous each choice of token is.
        do: {action: introduce, concept: 1}
      - say: Agent harnesses. The program wrapped around a model gives it prompts and tools, and so shapes its score.
        do: {action: introduce, concept: 2}
  - id: score-provenance
    title: Reproducibility
    scene: Draft
    draft: true
    concepts: [reproducibility, provenance]
    params:
      concepts:
        - name: Reproducibility
          formula: claim → data + settings + code + outputs
        - name: Result provenance
          formula: result ← source ← protocol ← run
    steps:
      - say: Reproducibility. Someone else, given the same materials, should arrive at the same number.
        do: {action: introduce, concept: 1}
      - say: Result provenance. For any number, ask who measured it, how, and when.
        do: {action: introduce, concept: 2}
