schema: 1
title: The training recipe is a synchronized control system
sections: ['3.3', '2.5']
concepts: [training-recipe, optimization-schedules, per-head-muon, quantile-balancing]
beats:
  - id: learning-rate-schedule
    title: Large steps travel, small steps settle
    scene: LearningRateSchedule
    concepts: [optimization-schedules, training-recipe]
    sections: ['3.3']
    evidence: miniature
    boundary: Plain gradient descent on a toy loss. K3's peak and final learning rates are not given.
    steps:
      - say: Why lower the rate? Each step is a noisy guess at the way downhill. To see what that does, release {runs} runs into one bowl.
        do: set_up
      - say: With a large learning rate, they get to the bottom fast. Then the noise keeps kicking them around.
        do: {action: run, schedule: large}
      - say: With a small one, they stay together, but run out of time.
        do: {action: run, schedule: small}
      - say: A cosine schedule starts large, to cover the distance. Then the steps shrink, the noise averages out, and the cloud draws in.
        do:
          - {action: run, schedule: cosine, until: 0.3}
          - {action: run, schedule: cosine, at: Then the steps}
      - say: K3 uses this shape, with a straight ramp over the first {warmup:.0%}. Such a warmup is the usual way to keep steps small while the weights are still random.
        do:
          - enlarge
          - {action: magnify_warmup, at: over the first}
        evidence: illustrative
      - say: K3's weight decay stays at {decay} throughout. In its textbook form, it pulls each weight towards zero, and the pull eases as the learning rate falls.
        do: decay_weights
  - id: weight-clipping
    title: Shrink only the head that runs away
    scene: WeightClipping
    concepts: [training-recipe]
    sections: ['3.3']
    evidence: miniature
    boundary: The rule and the limit of 100 are from the K2 report. K3's limit is not given.
    steps:
      - say: An attention logit is a query times a key. Picture it as an area, while four tiny heads learn where to attend.
        do: set_up
      - say: Three of them settle. The fourth is always rewarded for being sharper, so its query and key keep growing.
        do: train
      - say: Softmax takes the exponential of a logit. So at {peak:.0f}, one percent more multiplies a token's odds by about {odds:.0f}. Training gets brittle.
        do: wobble
      - say: K3 borrows K2's remedy. After each step, compare every head's largest logit with a limit. K2 used {limit:.0f}.
        do:
          - set_limit
          - {action: compare, at: compare every}
        cites: &k2 rule and limit from the K2 report
      - say: This head is at four times the limit. So halve its query weights, and halve its key weights. The area falls to a quarter.
        do: {action: clip, at: So halve}
        cites: *k2
      - say: Now train again, clipping as we go. That head stops at the limit, and the other three are never touched.
        do:
          - restart
          - train
        cites: *k2
      - say: Clipping scales all of a head's logits alike, so it still favours the same tokens.
        do: compare_maps
        cites: *k2
  - id: controls-together
    title: Each control guards a different quantity
    scene: ControlsTogether
    concepts: [training-recipe, per-head-muon, quantile-balancing]
    sections: ['2.3', '2.5', '3.3']
    evidence: miniature
    boundary: One toy step shows what each control guards, not how often K3 needed it.
    steps:
      - say: K3 learns words and images together from the start, under one next-token loss. Follow one batch, and switch on five controls as we need them.
        do:
          - start
          - {action: show_switches, at: and switch on}
      - say: The router has a favourite, which gets {busiest} of our {tokens} tokens. The other experts wait, and learn less. Quantile Balancing gives each expert a bias, set to win it a fair share. In K3, that takes effect from the next batch.
        do:
          - route
          - {action: balance, at: gives each}
      - say: Inside an expert, two large numbers can multiply into a spike, which can upset training. SiTU-GLU bends every activation to stay under {cap:.0f}.
        do:
          - activate
          - {action: cap, at: bends every}
      - say: Then gradients come back, and one direction of one head dominates. Per-Head Muon gives them all a similar step.
        do:
          - update
          - {action: even_out, at: Per-Head Muon}
      - say: Muon sets the shape of the step, and the schedule sets its size, which shrinks as the run goes on.
        do: schedule
      - say: After the update, clipping reins in any head whose logits have grown too large.
        do: clip
        cites: limit from the K2 report
      - say: Then the next batch arrives. Each control guards a different quantity, so none can stand in for another, and K3 runs all five together.
        do: loop
