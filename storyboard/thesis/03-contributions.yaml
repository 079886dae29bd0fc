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
      - say: In the Transformer you know, each token is a vector that climbs through layers. The vectors mix in three ways, and K3 changes each.
        do: lay_out
      - say: Attention mixes tokens. It keeps a vector for each one, in a growing cache, and blends them all.
        do: attend
      - say: >-
          Kimi Delta Attention folds that cache, token by token, into a memory of fixed size.
          After every {kda_per_mla} such layers, one still sees all the tokens.
        do:
          - swap_attention
          - {action: keep_global, at: After every}
      - say: The residual stream mixes layers. It adds up what each one wrote, all with equal weight.
        do: add_up
      - say: With Attention Residuals, a layer chooses how much to take from each one before it.
        do: swap_residual
      - say: A feed-forward network mixes the channels, the token's own numbers, and runs every neuron to do it.
        do: feed_forward
      - say: K3 splits the neurons into small experts. In this toy, only {top_k} of the {experts} run.
        do: swap_feed_forward
      - say: Tokens, layers and channels each get a new route, but wiring alone cannot tell us that it learns better.
        do: run_through
  - id: contribution-stack
    title: Every capability stands on a system
    scene: ContributionStack
    concepts: [distributed-systems]
    evidence: illustrative
    sections: ['1', '5']
    boundary: These jams are sketches. The report does not measure K3 with each system removed.
    steps:
      - say: A design is not yet a model. The report claims four contributions. The first is pretraining, at this size, and up to this length.
        do: pretrain
      - say: >-
          Next, reinforcement learning rewards good attempts at tasks. It trains {specialists} specialists, which are merged into one.
          Then the weights are released.
        do:
          - reinforce
          - {action: release, at: Then the weights}
      - say: The fourth lies underneath, in the systems that make many machines act as one.
        do: underpin
      - say: >-
          The experts are spread over GPUs. When tokens crowd onto one, all the others wait.
          So K3 lends them copies of the busy experts, and they finish together.
        do:
          - jam_loads
          - {action: share_loads, at: So K3}
      - say: In training, a text of a million tokens is far too much for one GPU's memory. So the text is cut up, and each takes a stretch.
        do:
          - jam_memory
          - {action: split_text, at: So the text}
      - say: >-
          An agent practises in a sandbox, a small virtual computer, and training can pause in the middle of its task.
          So the sandbox is saved, and later resumes.
        do:
          - jam_tasks
          - {action: resume_tasks, at: So the sandbox}
      - say: That is why the authors count their systems as part of the result.
        do: carry
  - id: headline-result
    title: Near the front, with exceptions both ways
    scene: HeadlineResult
    concepts: [comparative-evaluation]
    sections: ['1', '6.1']
    evidence: reported
    boundary: A count of wins ignores their size, and the models were not all run in the same way.
    steps:
      - say: >-
          Did it work? Measure each rival's gap from K3. The strongest are two closed models, Claude Fable, and GPT Sol.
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
          You could pick a test to tell any story. So take all {rows} results in the main table, on tests that the authors chose.
          Each tile takes the colour of the model that is ahead.
        do:
          - tabulate
          - {action: fill_table, at: So take all}
        evidence: derived
      - say: Sort them. K3 wins nearly always against three rivals, but against Fable, it loses more than it wins.
        do: tally
        evidence: derived
      - say: >-
          The authors place K3 behind both Fable and Sol, and ahead of the rest.
          Yet against Sol, it wins {sol_wins} times, and loses {sol_losses}.
        do:
          - place_k3
          - {action: single_out, at: Yet against}
        evidence: derived
      - say: So stretch each tile to the size of its gap. Many wins are slivers, and the models were not all run alike, which makes any overall rank a judgment.
        do: weigh_gaps
        evidence: derived
