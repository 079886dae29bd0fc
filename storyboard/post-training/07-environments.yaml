schema: 1
title: Four environment families, four notions of success
sections: [4.2.4, 4.2.5, 4.2.6, 4.2.7]
concepts: [gpu-kernels, profiling, persistent-state, autonomous-agents, web-development]
beats:
  - id: kernel-reward
    title: GPU kernels
    scene: Draft
    draft: true
    concepts: [gpu-kernels]
    params:
      concepts:
        - name: GPU kernels
          formula: operator → GPU program
    steps:
      - say: GPU kernels. A kernel is one small program that thousands of GPU threads run together.
        do: {action: introduce, concept: 1}
  - id: assistant-world
    title: Performance profiling
    scene: Draft
    draft: true
    concepts: [profiling]
    params:
      concepts:
        - name: Performance profiling
          formula: time = Σ time of each part
    steps:
      - say: Performance profiling. Measure where the time goes before deciding what to speed up.
        do: {action: introduce, concept: 1}
  - id: autonomous-execution
    title: Persistent state
    scene: Draft
    draft: true
    concepts: [persistent-state]
    params:
      concepts:
        - name: Persistent state
          formula: s_(t+1) = f(s_t, a_t, e_t)
    steps:
      - say: Persistent state. The world remembers what the agent did, even after the context forgets.
        do: {action: introduce, concept: 1}
  - id: web-development
    title: Autonomous agents
    scene: Draft
    draft: true
    concepts: [autonomous-agents, web-development]
    params:
      concepts:
        - name: Autonomous agents
          formula: goal → plan → act → check
        - name: Web development
          formula: brief → code → running site
    steps:
      - say: Autonomous agents. Given only a goal, the agent picks its own steps and decides when it is done.
        do: {action: introduce, concept: 1}
      - say: Web development. The task is a brief, and the answer is a site that has to work when clicked.
        do: {action: introduce, concept: 2}
