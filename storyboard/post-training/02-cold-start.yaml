schema: 1
title: Establish a verified cold-start policy
sections: [4.1.1]
concepts: [instruction-data, supervised-fine-tuning, cold-start-policy, quantization-aware-training, mxfp4, mxfp8]
beats:
  - id: verified-trajectories
    title: Check the work before imitating it
    scene: VerifiedTrajectories
    concepts: [instruction-data, supervised-fine-tuning, cold-start-policy]
    evidence: miniature
    boundary: Our three checks are stand-ins, and the markup is simplified.
    steps:
      - say: >-
          A model copies its examples, mistakes and all. K3's instruction data is written by earlier, specialised Kimi models.
          Each example is a trajectory, from a request, through tool calls, to an answer. This one counts the tiles for a floor.
        do:
          - pose
          - {action: write, at: Each example}
          - {action: lay_tiles, at: This one}
      - say: Trajectories are verified in stages, and then annotated by people. In our toy, this one clears every gate.
        do:
          - build_gates
          - {action: admit, at: In our toy}
      - say: The next has a broken call, though its answer happens to be right.
        do: {action: reject, candidate: 1}
      - say: Another runs cleanly, but it adds the sides, and leaves most of the floor bare.
        do: {action: reject, candidate: 2}
      - say: On a two by two floor, adding works by luck. Only a reader objects.
        do: {action: reject, candidate: 3}
      - say: >-
          Each survivor is written in one template, called XTML. Thinking, tool calls and the response each get their own channel.
          Where XML has angle brackets, it has special tokens, so the structure is easy to parse.
        do:
          - unfold
          - {action: mark_up, at: Where XML}
        evidence: illustrative
      - say: Supervised fine-tuning on these tokens gives the cold-start policy, which tries the method on new requests. The report does not say how many examples there are, or how many fail.
        do:
          - imitate
          - {action: try_new_floor, at: which tries}
        evidence: illustrative
  - id: supervised-start
    title: Imitate with the rounding already switched on
    scene: SupervisedStart
    sections: [4.1.1, 4.1.4]
    concepts: [supervised-fine-tuning, quantization-aware-training, mxfp4, mxfp8]
    evidence: miniature
    boundary: The precise copy is the usual method. The report does not give K3's.
    steps:
      - say: Here is part of one demonstration. At each position, ask what chance the model gives to the token that really came next.
        do: show_demonstration
      - say: As in pretraining, each token costs minus the log of that chance. The first gets about {first_chance:.0%}, and costs {first_loss:.1f}. The loss is the mean of those costs.
        do: measure
      - say: K3 adds one twist. To save memory, its routed experts will be served with four-bit weights, in a format called MXFP4. Each weight must then sit on one of these few levels.
        do: round_weights
      - say: >-
          So the forward pass already uses rounded weights, and inputs rounded to eight bits, in MXFP8.
          In this toy, the gradient goes to a precise copy of each weight.
        do:
          - forward
          - {action: backward, at: In this toy}
      - say: The precise copies drift, the rounded weights hop from level to level, and the loss falls to {end_loss:.2f}. This is quantization-aware training. The model learns in the arithmetic that will serve it.
        do: train
