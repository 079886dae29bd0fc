schema: 1
title: Specialize across domain and reasoning effort
sections: [4.1.2]
concepts: [reinforcement-learning, reasoning-effort, on-policy-learning, partial-rollout, long-horizon-agents, agentic-grm, verifiable-rewards]
beats:
  - id: nine-specialists
    title: Reinforcement learning
    scene: Draft
    draft: true
    concepts: [reinforcement-learning]
    params:
      concepts:
        - name: Reinforcement learning
          formula: maximise E[r(y)]
    steps:
      - say: Reinforcement learning. Try several times, then make the better attempts more likely.
        do: {action: introduce, concept: 1}
  - id: partial-rollout
    title: Reasoning effort
    scene: Draft
    draft: true
    concepts: [reasoning-effort, on-policy-learning]
    params:
      concepts:
        - name: Reasoning effort
          formula: reward = −1 if T(y) > τ · b_0(x)
        - name: On-policy learning
          formula: y ~ π_θ
    steps:
      - say: Reasoning effort. Each effort level has a token budget, and an answer that overruns it is penalised.
        do: {action: introduce, concept: 1}
      - say: On-policy learning. The model learns from what it would really do now.
        do: {action: introduce, concept: 2}
  - id: effort-budget
    title: Partial rollout
    scene: Draft
    draft: true
    concepts: [partial-rollout, long-horizon-agents]
    params:
      concepts:
        - name: Partial rollout
          formula: finished ≥ λ · batch → pause the rest
        - name: Long-horizon agents
          formula: τ = (s_0, a_0, …, s_T)
    steps:
      - say: Partial rollout. Training goes ahead once enough episodes finish, and the slow ones carry on next round.
        do: {action: introduce, concept: 1}
      - say: Long-horizon agents. The task takes so many steps that an early slip can spoil the end.
        do: {action: introduce, concept: 2}
  - id: rubric-judge
    title: Agentic Generative Reward Model
    scene: Draft
    draft: true
    concepts: [agentic-grm, verifiable-rewards]
    params:
      concepts:
        - name: Agentic Generative Reward Model
          formula: candidates → rubric → scorepad → tournament
        - name: Verifiable rewards
          formula: r = verify(state, artefact)
    steps:
      - say: Agentic Generative Reward Model. A judging model writes a rubric, scores the answers by it, and ranks them in a tournament.
        do: {action: introduce, concept: 1}
      - say: Verifiable rewards. The reward comes from checking the work, whatever the model says about it.
        do: {action: introduce, concept: 2}
