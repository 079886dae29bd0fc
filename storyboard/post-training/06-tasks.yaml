schema: 1
title: Build diverse tasks with trustworthy outcomes
sections: ['4.2', 4.2.1, 4.2.2, 4.2.3]
concepts: [white-box-environments, agentic-environments, knowledge-graphs, task-synthesis, verifiable-rewards]
beats:
  - id: white-box-harness
    title: Keep the task, and change the harness
    scene: WhiteBoxHarness
    sections: [4.2.1]
    concepts: [white-box-environments, agentic-environments]
    evidence: miniature
    boundary: The toy is built to form habits. The report gives no figure for this gain.
    steps:
      - say: An agent practises in an environment, a small world that it can change. In this one, a sorting routine runs backwards.
        do: pose_task
      - say: The model calls three tools. It opens the file, flips one sign, and runs the test, which now passes.
        do: solve
      - say: The software around the model is its harness. Besides tools, it has a prompt, context handling, skills, memories and subagents.
        do: open_harness
      - say: >-
          A model that trains in just one harness can memorise it.
          Give this one the same bug with different tools, and it still calls the old names. Nothing gets through.
        do:
          - reset
          - {action: switch, at: Give this one}
      - say: >-
          So K3's harness is a white box, whose modules can all be swapped. They change from one group of tasks to the next.
          Trained that way, our toy succeeds {varied:.0%} of the time in a harness it never practised in.
        do: vary
      - say: >-
          Now it reads which tools are on offer, and calls those. The names are new, but it makes the same repair, and the numbers fall into order.
        do:
          - retry
          - {action: solve, at: The names}
  - id: knowledge-graph
    title: Grow a map of topics, then draw tasks from it
    scene: KnowledgeGraph
    sections: [4.2.2]
    concepts: [knowledge-graphs, task-synthesis]
    evidence: miniature
    boundary: These topics are examples. The real graph's size is not disclosed.
    steps:
      - say: Where do new tasks come from? Pick web pages at random, and you mostly get popular subjects. K3's team grows a graph of topics, starting from a few broad ones.
        do:
          - survey
          - {action: pick_at_random, at: Pick web pages}
          - {action: seed, at: K3's team}
        evidence: illustrative
      - say: Each node gets an agent, which researches it on the web and adds what it finds. Every new node gets an agent too.
        do: research
      - say: >-
          Before adding a topic, an agent checks the graph. Fast attention is already there, so the GPU agent links to it, and makes no copy.
        do:
          - look_up
          - {action: reuse, at: so the GPU}
      - say: >-
          A branch ends when its concept is too small to split.
          Links always run from coarse to fine. So compilers, though found last, goes in below the kernel.
        do:
          - finish_branches
          - {action: add_parent, at: Links always}
      - say: The same growth goes on in other fields. Fine topics reach rare knowledge, and sampling widely gives coverage.
        do:
          - pull_back
          - {action: sample_widely, at: Fine topics}
        evidence: illustrative
      - say: >-
          To make a task, sample some nodes, say rotary positions and GPU kernels, with their ancestors for context.
          Their keywords search the web for real material.
        do:
          - sample
          - {action: search, at: Their keywords}
        evidence: illustrative
      - say: An article shows vectors turning with position. A repository shows a grid of threads. Another agent writes a problem that needs them both, with each thread turning one vector.
        do:
          - read_article
          - {action: read_repository, at: A repository}
          - {action: write_task, at: Another agent}
        evidence: illustrative
  - id: verifiable-outcome
    title: Reward the result, whatever the model claims
    scene: VerifiableOutcome
    sections: [4.2.3]
    concepts: [verifiable-rewards, agentic-environments]
    evidence: miniature
    boundary: A right answer can still be a lucky one. The checker sees only the result.
    steps:
      - say: A reward is easiest to trust when a program can check it. Take a visual puzzle. How many spots are in the frame?
        do: ask
      - say: At a glance, close spots blur together. One attempt answers {glanced}, and sounds very sure.
        do: glance
      - say: >-
          Another writes Python in a sandbox. It crops the original, and the sharper picture comes back as an observation.
          More code separates the spots, and counts {counted}.
        do:
          - crop
          - {action: count, at: More code}
      - say: The checker never reads the confident words. It compares each answer with the known one, and pays zero, or one.
        do: check
      - say: >-
          So using the tools becomes more likely. The report finds that K3's scores rise as it uses more image operations.
          It also trains on searches with checkable answers, and on professional work that ends in a deliverable.
        do: {action: reinforce, rounds: 8}
