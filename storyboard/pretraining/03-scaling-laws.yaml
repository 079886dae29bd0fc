schema: 1
title: Compute draws a constraint curve
sections: ['3.2']
concepts: [scaling-laws, compute-allocation, model-data-tradeoffs]
beats:
  - id: fit-a-scaling-law
    title: Small runs forecast the large one
    scene: FitAScalingLaw
    concepts: [scaling-laws]
    evidence: miniature
    boundary: The runs are simulated and the fit is real. K3's formula and coefficients are not given.
    steps:
      - say: The full training run is too costly to try twice. So you try small ones first. Here are {runs} simulated runs, each with its compute and its final loss.
        do: run_small
      - say: Put both axes on a log scale, and they nearly line up. Now turn a line until its squared misses are smallest.
        do:
          - take_logs
          - {action: fit, at: Now turn}
      - say: That line is a scaling law. Here, ten times the compute takes {cut:.0%} off the loss.
        do: read_slope
      - say: Follow it to {leap:,} times our largest run, and it forecasts a loss of {forecast:.2f}.
        do: extrapolate
      - say: But the runs were noisy. Redraw the noise, and fit again. The lines agree near the data, and fan out beyond it.
        do: {action: refit, at: Redraw}
      - say: A curve that levels off fits the same runs too, and lands well outside the fan.
        do: bend
      - say: K3's team fitted curves like these, to loss on held-out text. Past the last measurement, any such curve is a forecast.
        do: mark_evidence
  - id: iso-compute
    title: A bigger model gets fewer tokens
    scene: IsoCompute
    concepts: [compute-allocation, model-data-tradeoffs]
    evidence: illustrative
    boundary: Teaching formulas with invented constants. Neither appears in the K3 report.
    steps:
      - say: What should a budget buy? By a textbook rule, compute is about six times parameters times tokens. Think of it as an area.
        do: spend
      - say: Hold that area fixed. A model twice the size then reads half as many tokens.
        do:
          - fix_budget
          - {action: choose, size: 8, at: A model twice}
      - say: In our teaching formula, the loss has one penalty for too few parameters, and another for too few tokens. Brighter blue is lower loss.
        do: show_loss
      - say: A tiny model reads a lot, but cannot hold it. A huge one has room, but is starved of text.
        do:
          - {action: choose, size: 1}
          - {action: sweep, at: A huge one}
      - say: The best split lies between. Here it is {size:.0f} billion parameters, with {ratio:.0f} tokens for each one.
        do: settle
      - say: With {factor:.0f} times the budget, the best model doubles, and so does its reading.
        do: enlarge
      - say: K3's team tuned this ratio of tokens to parameters afresh. They do not say where it landed.
        do: withhold
  - id: retune-the-optimum
    title: Change the model, and the best settings move
    scene: RetuneTheOptimum
    concepts: [compute-allocation, scaling-laws]
    evidence: miniature
    boundary: The shapes are from Table 1. K3's batch size and learning rate are not published.
    steps:
      - say: Why not reuse K2's settings? Take a toy model, which must reach the bottom of this bowl in a fixed time.
        do: set_up
      - say: Small batches with big steps thrash about. Large batches with tiny steps never arrive.
        do:
          - {action: attempt, batch: 2, rate: 0.32}
          - {action: attempt, batch: 64, rate: 0.02, at: Large batches}
      - say: Try every pair, and one setting comes out best.
        do: search
      - say: Now change the model, so its bowl is flatter and noisier. The old setting ends with {penalty:.1f} times the loss of the new best.
        do:
          - change_model
          - {action: retune, at: the loss of}
      - say: K3 changed its architecture, data and recipe. So the team retuned batch size, learning rate, tokens per parameter, and the model's shape.
        do: {action: show_k2, at: So the team}
        evidence: reported
      - say: It grew from {old_layers} layers to {layers}, gained half as many heads again, and more than doubled its experts.
        do:
          - {action: grow_part, number: 1}
          - {action: grow_part, number: 2, at: gained}
          - {action: grow_part, number: 3, at: and more than}
        evidence: reported
      - say: The width stayed put. We are shown this result, but not the search behind it.
        do: hold_width
        evidence: reported
  - id: cosine-or-wsd
    title: Compare each schedule at its own best
    scene: CosineOrWSD
    concepts: [scaling-laws, compute-allocation]
    evidence: miniature
    boundary: The toy shows why tuning matters, not which schedule wins. The report gives no margin.
    steps:
      - say: The learning rate follows a schedule. A cosine schedule eases down through the whole run.
        do:
          - set_up
          - {action: introduce, at: A cosine}
      - say: Warmup, stable, decay, or WSD, holds its peak, and drops only near the end. Which is better?
        do: {action: introduce, wsd: true}
      - say: Train a small noisy problem under both. Give them the same peak, {peak}, and {winner} ends with the lower loss.
        do:
          - race
          - {action: share, peak: 0.1, at: Give them}
      - say: That looks fair. But share a peak of {peak} instead, and {winner} wins.
        do: {action: share, peak: 0.2, at: But share}
      - say: Try every peak, and you can see why. Each schedule has its own valley. So tune them separately, and compare the two best results.
        do:
          - sweep
          - {action: tune, at: So tune}
      - say: K3's team did that, with a separate scaling law search for each. The two wanted very different peaks and batch sizes.
        do: compare_best
      - say: In their runs, tuned cosine consistently ended lower, so K3 uses it. They do not say by how much.
        do: adopt
  - id: efficiency-gap
    title: The 2.5× is measured across, not down
    scene: EfficiencyGap
    concepts: [scaling-laws, compute-allocation]
    evidence: illustrative
    boundary: After Figure 7. The 2.5× is reported; the slopes and loss percentages are invented.
    steps:
      - say: The report claims that K3 scales {gain} times more efficiently than K2. That comes from two fitted curves, sketched here.
        do: draw_fits
      - say: Pick a loss, and ask how much compute each model needs to reach it. K3 gets there with {share:.0%} of what K2 spends.
        do:
          - measure_across
          - {action: count_compute, at: K3 gets}
      - say: On a log axis, a fixed ratio is a fixed distance.
        do: slide
      - say: The drop in loss is another matter. It depends on the slope, and the report's loss axis has no numbers. Flatten the curves, and the drop shrinks, while the gap across stays the same.
        do:
          - measure_down
          - {action: tilt, exponent: 0.072, at: It depends}
          - {action: tilt, exponent: 0.035, at: Flatten}
      - say: Nor does it mean that K3 was cheaper to train. At full size, each token uses {larger:.1f} times as many parameters.
        do: compare_size
        evidence: derived
      - say: And the gain belongs to all the changes together, in runs far smaller than the real one.
        do: {action: point_beyond, at: in runs}
