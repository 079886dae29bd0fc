schema: 1
title: Build diverse tasks with trustworthy outcomes
sections: ['4.2', 4.2.1, 4.2.2, 4.2.3]
concepts: [white-box-environments, agentic-environments, knowledge-graphs, task-synthesis, verifiable-rewards]
beats:
  - id: white-box-harness
    title: White-box environments
    scene: Draft
    draft: true
    concepts: [white-box-environments]
    params:
      concepts:
        - name: White-box environments
          formula: harness = compose(modules)
    steps:
      - say: White-box environments. The harness is built from swappable parts, so the model cannot lean on any one setup.
        do: {action: introduce, concept: 1}
  - id: knowledge-graph
    title: Agentic environments
    scene: Draft
    draft: true
    concepts: [agentic-environments, knowledge-graphs]
    params:
      concepts:
        - name: Agentic environments
          formula: (s, a) → (s', o)
        - name: Knowledge graphs
          formula: G = (V, E)
    steps:
      - say: Agentic environments. The model acts, the world changes, and the model sees what happened.
        do: {action: introduce, concept: 1}
      - say: Knowledge graphs. Topics are points, and links record how one contains or relates to another.
        do: {action: introduce, concept: 2}
  - id: verifiable-outcome
    title: Task synthesis
    scene: Draft
    draft: true
    concepts: [task-synthesis, verifiable-rewards]
    params:
      concepts:
        - name: Task synthesis
          formula: topics + materials → task
        - name: Verifiable rewards
          formula: r = verify(state, artefact)
    steps:
      - say: Task synthesis. New practice problems are manufactured from chosen topics and real source material.
        do: {action: introduce, concept: 1}
      - say: Verifiable rewards. The reward comes from checking the work, whatever the model says about it.
        do: {action: introduce, concept: 2}
