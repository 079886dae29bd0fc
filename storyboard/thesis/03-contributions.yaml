schema: 1
title: Map every contribution to its enabling layer
sections: ['1']
concepts: [transformer-basics, distributed-systems, comparative-evaluation]
beats:
  - id: transformer-baseline
    title: K3 rebuilds all three parts of the block
    scene: TransformerBaseline
    concepts: [transformer-basics]
    params: {seed: 3}
    evidence: miniature
    boundary: Random weights show where the information flows, not which design learns better.
    steps:
      - say: Start from the Transformer you know, and follow one token through a block.
        do: lay_out
      - say: Attention blends a stored vector from every token so far.
        do: attend
      - say: The residual stream adds that to what earlier layers wrote, all with equal weight.
        do: add_up
      - say: Then a feed-forward network runs every one of its neurons.
        do: feed_forward
      - say: >-
          K3 changes all three. Kimi Delta Attention folds the growing cache into a memory of fixed size.
          After every {kda_per_mla} such layers, one still sees all the tokens.
        do:
          - swap_attention
          - {action: keep_global, at: After every}
      - say: Attention Residuals replace the plain sum, so a layer chooses which earlier layers to hear.
        do: swap_residual
      - say: And the neurons are split into narrow experts. In this toy, only {top_k} of the {experts} run.
        do: swap_feed_forward
      - say: Tokens, layers and channels each get a new route, but wiring alone cannot tell us that it learns better.
        do: run_through
  - id: contribution-stack
    title: Every capability stands on a system
    scene: ContributionStack
    concepts: [distributed-systems]
    evidence: illustrative
    boundary: These dependencies are a reading of the report, not the result of removing each system.
    steps:
      - say: A design is not yet a model. The report claims four contributions, starting with pretraining at this size and length.
        do: pretrain
      - say: >-
          On top, reinforcement learning trains {specialists} specialists, and merges them into one.
          Then its weights are released.
        do:
          - reinforce
          - {action: release, at: Then its weights}
      - say: The fourth lies underneath. These are systems that make many machines act as one.
        do: underpin
      - say: Take away load balancing, and every GPU waits for the busiest. Training at this size bogs down, with all that rests on it.
        do: {action: pull, system: balance}
      - say: Stop splitting the sequence, and a million tokens pile onto one device. There goes the window.
        do: {action: pull, system: split}
      - say: Without sandboxes that resume, a long task loses its world whenever training pauses it.
        do: {action: pull, system: resume}
      - say: So the systems are part of the result, though pulling them out is only our thought experiment.
        do: [restore, carry]
  - id: headline-result
    title: Near the front, with exceptions both ways
    scene: HeadlineResult
    concepts: [comparative-evaluation]
    sections: ['1', '6.1']
    evidence: reported
    boundary: A count of wins ignores their size, and the models were not all run in the same way.
    steps:
      - say: >-
          Did it work? A score means little alone, so measure each rival's gap from K3.
          On BrowseComp, a test of web search, K3 comes first.
        do:
          - {action: enter, benchmark: BrowseComp}
          - {action: rank, at: On BrowseComp}
      - say: On a test of software engineering, two rivals pass it, and it comes third.
        do:
          - {action: enter, benchmark: DeepSWE}
          - {action: rank, at: two rivals}
      - say: And on research physics, it is fourth, {behind:.1f} points behind the leader.
        do: [{action: enter, benchmark: CritPt}, rank]
      - say: >-
          You could pick a test to tell any story. So take all {rows} rows of the report's table.
          A tile is green where K3 is ahead, and red where it is behind.
        do:
          - tabulate
          - {action: fill_table, at: So take all}
      - say: Sort them. K3 wins nearly every row against three rivals, but against Claude Fable, it loses more than it wins.
        do: tally
        evidence: derived
      - say: >-
          The authors place K3 behind both Fable and Sol, and ahead of the rest.
          Yet against Sol, it wins {sol_wins} rows, and loses {sol_losses}.
        do:
          - place_k3
          - {action: single_out, at: Yet against}
        evidence: derived
      - say: An overall rank is a judgment, because a tile hides how wide the gap was, and how each model was run.
        do: weigh_gaps
        evidence: derived
