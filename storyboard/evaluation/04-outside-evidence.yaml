schema: 1
title: Triangulate independent evidence and put capability beside cost
sections: ['6.3', '6.4']
concepts: [third-party-evaluation, leaderboards, provenance, cost-efficiency, inference-cost]
beats:
  - id: third-party-views
    title: Outsiders put K3 near the top, in different places
    scene: ThirdPartyViews
    sections: ['6.3']
    concepts: [third-party-evaluation, provenance]
    evidence: reported
    boundary: These are the boards of July 23, 2026. Each has its own setup and effort settings.
    steps:
      - say: A developer chooses its own tests, so outside ones carry extra weight. The report cites {boards} boards, each with its own scale.
        do: raise_posts
      - say: >-
          On a broad index of intelligence, K3 is {rank_0} of {index_entries}, or {index_place} if Sol's effort settings count as one model.
          On industry tasks, it is {rank_1}.
        do:
          - read_board
          - {action: read_board, at: On industry}
      - say: >-
          The arenas count votes from the public. In web development, K3 is {rank_2}.
          In text, it is {rank_3}. And on an agent board only days old, it is {rank_4}.
        do:
          - read_board
          - {action: read_board, at: In text}
          - {action: read_board, at: And on an agent}
      - say: >-
          Fable is ahead of it on {fable_ahead} boards. And the report's {models} models are not the whole field.
          In text, K3 is {text_place} among them, but {rank_3} on the full board.
        do:
          - join_dots
          - {action: whole_board, at: In text}
      - say: >-
          Are these {boards} independent witnesses? They come from {publishers} publishers.
          Of those, {suppliers} also supplied {shared} benchmarks in the report's main table.
          So where the two tables agree, it is partly one source, heard twice.
        do:
          - trace_publishers
          - {action: shared_sources, at: Of those}
          - {action: counted_twice, at: So where}
        evidence: derived
  - id: ranks-drift
    title: A rank can move while the model stands still
    scene: RanksDrift
    sections: ['6.3']
    concepts: [leaderboards]
    evidence: miniature
    boundary: The simulation uses a simple Elo rule and few votes. Real boards are steadier, but drift too.
    steps:
      - say: >-
          On an arena leaderboard, two models answer the same question, and a person votes.
          In an Elo rating, the winner takes a few points from the loser.
        do:
          - one_match
          - {action: one_vote, at: In an Elo}
      - say: Simulate {founders} models whose true strengths never change, and follow model A.
        do: open_board
      - say: >-
          The votes come in, and the ratings wander. Model A really is the strongest, by a little.
          Yet its rank runs from {best} to {worst}, by luck alone.
        do: count_votes
      - say: >-
          Now {newcomers} stronger models are released. They climb by taking points from everyone else.
          Model A ends up {final}, and it is exactly as good as before.
        do:
          - newcomers
          - {action: count_more, at: They climb}
      - say: >-
          Here is the real text arena, on the day that the report looked.
          K3 and {crowd} of its rivals lie within {width:.0f} points, at differing effort settings.
          Their order is a snapshot, and should be quoted with its date.
        do:
          - real_board
          - {action: measure_crowd, at: lie within}
        evidence: reported
  - id: cost-per-task
    title: The cheaper token can make the dearer task
    scene: CostPerTask
    sections: ['6.4']
    concepts: [inference-cost]
    evidence: miniature
    boundary: The task and the rival are invented. An API price is not the cost of the computing.
    steps:
      - say: >-
          Models are priced by the token. In one turn, an agent reads some input, and writes some output.
        do: one_turn
      - say: But a task takes many turns, and each one reads everything before it again, from a cache. So the turns keep growing.
        do: more_turns
      - say: >-
          At launch, K3 charged {cached:.0f} cents per million cached tokens, ${new:.0f} for new input, and ${output:.0f} for output.
        do: show_prices
        evidence: reported
        cites: prices from the launch blog
      - say: >-
          Multiply each piece by its price, and add them up. These {turns} turns cost about ${bill:.0f}.
          Output is {output_tokens:.0%} of the tokens, but {output_bill:.0%} of the bill.
        do:
          - multiply
          - {action: first_bill, at: add them up}
          - {action: output_share, at: Output is}
      - say: >-
          Now imagine a rival at half the price, which needs {rival_turns} turns to finish.
          Its late turns drag a long history, and its bill is ${rival_bill:.2f}.
        do:
          - halve_prices
          - {action: wander, at: which needs}
          - {action: second_bill, at: and its bill}
      - say: What you pay for is the finished task, so that is the cost that the report compares.
        do: compare_bills
  - id: cost-frontier
    title: K3 is on the cost frontier, or near it
    scene: CostFrontier
    sections: ['6.4']
    concepts: [cost-efficiency, provenance]
    evidence: derived
    boundary: Only points given in the report's text are drawn, and some cost ratios are approximate.
    steps:
      - say: >-
          Put score against cost, on a test of professional work, taking K3's cost as the unit.
          Anything that costs more and scores no higher is a worse deal. We call it dominated.
        do:
          - place_k3
          - {action: cast_shadow, at: Anything that}
      - say: Sol escapes that shadow. It gains {sol_gain:.0f} points, for {sol_extra:.0%} more.
        do: next_offer
      - say: Fable gains another {fable_gain:.0f}, at {fable_cost} times K3's cost.
        do: next_offer
      - say: The models that nothing dominates form the frontier. As your budget grows, your best choice climbs it, from K3, to Sol, to Fable.
        do:
          - trace_frontier
          - {action: raise_budget, at: As your budget}
      - say: >-
          Other tests have the same shape. In its own coding harness, K3 is {code_gap:.0f} points behind Fable, for {code_share:.0%} of the cost.
        do: other_suites
      - say: In web search, it edges past Sol, at ${dollars} a task, about {bargain_share:.0%} of the cost.
        do: bargain
      - say: >-
          But these costs come from {sources} kinds of source, and the report plots more models than its text describes.
          Its claim is only that K3 is on the frontier, or near it.
        do: cost_sources
