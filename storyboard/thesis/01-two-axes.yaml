schema: 1
title: Separate pretraining scale from test-time scale
sections: ['1']
concepts: [llm-scaling, test-time-scaling, model-scaling]
beats:
  - id: two-axes
    title: A model can grow, or it can think longer
    scene: TwoAxes
    evidence: illustrative
    boundary: The map is a sketch. The report does not say how much K3 gains from each axis.
    steps:
      - say: >-
          Kimi K3 is Moonshot's open language model, and its technical report starts from one question.
          When a model fails at a hard task, where should more compute go?
        do: attempt
      - say: >-
          You can spend it once, in pretraining. Add parameters, train on more data,
          and the loss, its error at predicting text, keeps falling.
        do: pretrain
      - say: >-
          Or spend it at test time, on every task. The same model reasons for longer, and backs out of dead ends.
          It calls tools, as an agent, and hands work to others, until one gets through.
        do:
          - think
          - {action: call_tools, at: It calls tools}
          - {action: branch, at: hands work}
      - say: >-
          Make those the axes of a map.
          Open models have raced up the second, while their size has stayed near one trillion parameters.
        do:
          - fold_into_axes
          - {action: open_models_climb, at: Open models}
      - say: The authors fear that models of one size will end up alike, and fall behind the closed ones.
        do: converge
      - say: >-
          So K3 moves on both. It grows to {new:.2f} trillion parameters,
          and it is trained to keep working, through hundreds of tool calls.
        do:
          - grow_k3
          - {action: raise_k3, at: and it is trained}
      - say: That is the bet, though no experiment tells us how much each direction paid.
        do: split_credit
