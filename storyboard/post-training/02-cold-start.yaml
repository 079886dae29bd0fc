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
    boundary: The two checks are stand-ins, and the markup is simplified.
    steps:
      - say: A model copies its examples, mistakes and all. K3's instruction data is written by earlier, specialised Kimi models. Each example is a trajectory, from a request, through tool calls, to an answer.
        do:
          - write
          - {action: name_parts, at: from a request}
      - say: >-
          So the trajectories are verified in stages. In this toy, one has a broken call, though its answer happens to be right.
          Two more run cleanly, and give the wrong answer.
        do:
          - line_up
          - {action: check_calls, at: In this toy}
          - {action: check_answers, at: Two more}
      - say: That leaves {kept} of our {written}. In K3's pipeline, human annotation comes next.
        do: annotate
      - say: >-
          Each survivor is written in one template, called XTML. Thinking, tool calls and the response each get their own channel.
          Where XML has angle brackets, it has special tokens, so the structure is easy to parse.
        do:
          - unfold
          - {action: mark_up, at: Where XML}
        evidence: illustrative
      - say: Supervised fine-tuning on these tokens gives the cold-start policy. The report does not say how many examples there are, or how many fail.
        do: read_through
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
      - say: Each token costs minus the log of that chance. The first gets about {first_chance:.0%}, and costs {first_loss:.1f}. The loss is the mean of those costs.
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
