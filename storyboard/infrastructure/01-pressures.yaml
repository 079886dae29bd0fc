schema: 1
title: The machine is part of the model
sections: ['5']
concepts: [kda, moe-routing, long-context-training, gpu-kernels]
beats:
  - id: three-pressures
    title: Three design choices each waste GPU time
    scene: ThreePressures
    evidence: miniature
    boundary: A token costs one tick and remedies are free. The report gives no utilisation figure.
    steps:
      - say: Give {gpus} GPUs {tokens} tokens. Ideally they share the work evenly, and all finish after {ideal} ticks. That makes all of their time useful. K3 breaks that picture in three ways.
        do:
          - show_tokens
          - {action: share_evenly, at: Ideally}
          - {action: keep_result, at: K3 breaks}
      - say: First, its KDA layers pass their memory, the state, from token to token. Cut one sequence across GPUs, and each must wait for its neighbour.
        do:
          - chain_state
          - {action: pass_state, at: Cut one sequence}
          - {action: keep_result, at: its neighbour}
      - say: Second, tokens choose experts, and even with Quantile Balancing, they choose unevenly. Here one GPU gets {fullest} tokens, and the others wait for it.
        do:
          - colour_by_expert
          - {action: route, at: they choose unevenly}
          - {action: keep_result, at: wait for it}
      - say: Third, an agent keeps pausing for tools, with up to a million tokens of history. If its cache is dropped, every turn begins by redoing all the earlier ones.
        do:
          - split_turns
          - {action: redo_history, at: If its cache}
          - {action: keep_result, at: earlier ones}
      - say: "This course builds a remedy for each: parallel algorithms for the state, a balancer for the experts, and a pool that keeps the cache alive."
        do:
          - line_up
          - {action: remedy, pressure: 0, at: parallel algorithms}
          - {action: remedy, pressure: 1, at: a balancer}
          - {action: remedy, pressure: 2, at: a pool}
      - say: Here each one recovers all the lost time. Real remedies have costs of their own.
