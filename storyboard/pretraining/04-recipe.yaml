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
      - say: Every training step follows a noisy guess at the way downhill. To see what that does, release {runs} runs into one bowl.
        do: set_up
      - say: With a large learning rate, they get to the bottom fast. Then the noise keeps kicking them around.
        do: {action: run, schedule: large}
      - say: With a small one, they stay together, but run out of time.
        do: {action: run, schedule: small}
      - say: A cosine schedule starts large, to cover the distance. Then the steps shrink, the noise averages out, and the cloud draws in.
        do:
          - {action: run, schedule: cosine, until: 0.3}
          - {action: run, schedule: cosine, at: Then the steps}
      - say: K3 uses this shape, with a straight ramp over the first {warmup:.0%}. This warmup keeps steps small while a real network is still fragile.
        do:
          - enlarge
          - {action: magnify_warmup, at: over the first}
      - say: Weight decay, a steady pull of the weights towards zero, stays at {decay} throughout. The height of K3's peak is not published.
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
      - say: At {peak:.0f}, a change of just one percent shifts the odds of attending some {odds:.0f} times over. Training gets brittle.
        do: wobble
      - say: K3 borrows K2's remedy. After each step, compare every head's largest logit with a limit. K2 used {limit:.0f}.
        do:
          - set_limit
          - {action: compare, at: compare every}
      - say: This head is four times over. So halve its query weights, and halve its key weights. The area falls to a quarter.
        do: {action: clip, at: So halve}
      - say: Now train again, clipping as we go. That head stops at the limit, and the other three are never touched.
        do:
          - restart
          - train
      - say: It still attends to the same tokens. K3's own limit is not published.
        do: compare_maps
  - id: controls-together
    title: Each control guards a different quantity
    scene: ControlsTogether
    concepts: [training-recipe, per-head-muon, quantile-balancing]
    sections: ['2.5', '3.3']
    evidence: miniature
    boundary: Toy layers on one clock, with bands of our choosing. K3's training traces are not shown.
    steps:
      - say: K3 trains text and vision together, on one next-token loss. Keeping that run steady takes more than a schedule and clipping.
        do: start
      - say: Per-Head Muon evens out each head's update, so every direction gets a similar step. Switch it off, and one head takes nearly all of it.
        do:
          - {action: watch, control: muon}
          - {action: cut, at: Switch it off}
      - say: Inside the experts, SiTU-GLU puts a soft cap on activations. Without it, large inputs multiply into spikes.
        do:
          - {action: watch, control: cap}
          - {action: cut, at: Without it}
      - say: Quantile Balancing sets each expert's bias to the level that wins it a fair share of tokens. Drop the biases, and favourites are swamped while others starve.
        do:
          - {action: watch, control: balance}
          - {action: cut, at: Drop the biases}
      - say: K3 runs them all at once, each holding one quantity in its green band. These toys show what each one guards, but not how often K3 needed it.
        do: finish
