schema: 1
title: Serve hybrid state as one consistent object
sections: ['5.4', 5.4.1, 5.4.2, 5.4.3]
concepts: [kda, kv-cache, gpu-kernels, speculative-decoding, hybrid-prefix-cache, deepseek-sparse-attention, minitriton, cublas]
beats:
  - id: hybrid-cache-pages
    title: Kimi Delta Attention
    scene: Draft
    draft: true
    concepts: [kda]
    params:
      concepts:
        - name: Kimi Delta Attention
          formula: S' = Diag(α) S; e = v − S'^T k; S = S' + β k e^T
    steps:
      - say: Kimi Delta Attention. One fixed-size memory fades row by row, then corrects what it holds for the current key.
        do: {action: introduce, concept: 1}
  - id: prefix-hit
    title: KV cache
    scene: Draft
    draft: true
    concepts: [kv-cache, gpu-kernels]
    params:
      concepts:
        - name: KV cache
          formula: size = tokens × layers × KV width
        - name: GPU kernels
          formula: operator → GPU program
    steps:
      - say: KV cache. Past keys and values are saved to avoid redoing them, so memory grows with each token.
        do: {action: introduce, concept: 1}
      - say: GPU kernels. A kernel is one small program that thousands of GPU threads run together.
        do: {action: introduce, concept: 2}
  - id: speculative-replay
    title: Speculative decoding
    scene: Draft
    draft: true
    concepts: [speculative-decoding]
    params:
      concepts:
        - name: Speculative decoding
          formula: acceptance = Σ_x min(p(x), q(x))
    steps:
      - say: Speculative decoding. A fast model guesses and the full model checks, leaving the output distribution unchanged.
        do: {action: introduce, concept: 1}
  - id: decode-kernels
    title: Hybrid KDA-MLA prefix cache
    scene: Draft
    draft: true
    concepts: [hybrid-prefix-cache, deepseek-sparse-attention]
    params:
      concepts:
        - name: Hybrid KDA-MLA prefix cache
          formula: hit at b needs MLA cache[0:b] and KDA state(b)
        - name: DeepSeek Sparse Attention
          formula: query → shortlist S → attend over S
    steps:
      - say: Hybrid KDA-MLA prefix cache. A prefix can be reused only up to a point where both kinds of memory were saved.
        do: {action: introduce, concept: 1}
      - say: DeepSeek Sparse Attention. A cheap index shortlists the tokens to attend to; the report uses it as a kernel to tune.
        do: {action: introduce, concept: 2}
  - id: fleet-scheduling
    title: MiniTriton
    scene: Draft
    draft: true
    concepts: [minitriton, cublas]
    params:
      concepts:
        - name: MiniTriton
          formula: tile program → compiler IR → GPU code
        - name: cuBLAS
          formula: C = α A B + β C
    steps:
      - say: MiniTriton. K3 wrote this GPU compiler as a case study; the report claims no production use for it.
        do: {action: introduce, concept: 1}
      - say: cuBLAS. NVIDIA's tuned matrix library is the yardstick in the report's compiler case study.
        do: {action: introduce, concept: 2}
