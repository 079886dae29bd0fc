schema: 1
title: Separate pretraining scale from test-time scale
sections: ['1']
concepts: [llm-scaling, test-time-scaling, model-scaling]
beats:
  - id: two-axes
    title: A model can grow, or it can think longer
    scene: TwoAxes
    evidence: illustrative
    boundary: The report does not say how much of K3's ability comes from each axis.
    steps:
      - say: There are two ways to spend compute on a smarter model.
        do: two_ways
      - say: The first is paid before release. Add parameters, train on more data, and the loss keeps falling.
        do: pretrain
      - say: The second is paid on every task. The same model reasons for longer, calls tools, and hands work to other agents.
        do:
          - think
          - {action: call_tools, at: calls tools}
          - {action: branch, at: hands work}
      - say: >-
          Make those the axes of a map.
          Open models have raced up the second, while their size has stayed near one trillion parameters.
        do:
          - fold_into_axes
          - {action: open_models_climb, at: Open models}
      - say: The authors of Kimi K3 fear that similar bases will give similar models, while closed ones pull away.
        do: converge
      - say: >-
          So K3 moves on both. It grows to {new:.2f} trillion parameters,
          and it is trained to keep working, through hundreds of tool calls.
        do:
          - grow_k3
          - {action: raise_k3, at: and it is trained}
      - say: That is the bet, though no experiment tells us how much each direction paid.
        do: split_credit
