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
      - say: Put both axes on a log scale, and they nearly line up. Now turn a line until it passes as close to them as it can.
        do:
          - take_logs
          - {action: fit, at: Now turn}
      - say: Such a line is called a scaling law. In our teaching formula, ten times the compute takes {cut:.0%} off the loss.
        do: read_slope
        cites: a teaching formula
      - say: Follow it to {leap:,} times our largest run, and it forecasts a loss of {forecast:.2f}.
        do: extrapolate
        cites: a teaching formula
      - say: But the runs were noisy. Redraw the noise, and fit again. The lines agree near the data, and fan out beyond it.
        do: {action: refit, at: Redraw}
        cites: a teaching formula
      - say: A curve that levels off fits the same runs too, and lands well outside the fan.
        do: bend
        cites: a teaching formula
      - say: K3's team fitted its own curves, testing on held-out data from outside the training distribution. Past the last run, any such curve is a forecast.
        do: mark_evidence
        cites: a teaching formula
  - id: iso-compute
    title: A bigger model gets fewer tokens
    scene: IsoCompute
    concepts: [compute-allocation, model-data-tradeoffs]
    evidence: illustrative
    boundary: Both are teaching formulas, with invented loss constants. Neither is in the K3 report.
    steps:
      - say: Should a budget buy a bigger model, or more tokens? A teaching formula puts compute at about six times active parameters times tokens. So think of it as an area.
        do: spend
        cites: &teaching teaching formulas, not K3's
      - say: Cut it in half, and restack it. A model twice the size reads half as many tokens. Double it again, and the cost is still the same.
        do:
          - {action: choose, size: 4}
          - {action: choose, size: 8, at: Double it}
          - {action: fix_budget, at: the cost is}
        cites: *teaching
      - say: To choose, take a second teaching formula. The loss has one penalty for too few parameters, and another for too few tokens.
        do: show_loss
        cites: *teaching
      - say: This large model has room to learn, but is starved of text. A small one reads plenty, but cannot hold it.
        do:
          - score
          - {action: choose, size: 2, at: A small one}
          - score
        cites: *teaching
      - say: In between, the two penalties balance, and their sum is smallest. In our example, that takes {ratio:.0f} tokens for each parameter.
        do:
          - {action: choose, size: 4}
          - score
          - {action: settle, at: In our example}
        cites: *teaching
      - say: With four times the budget, the best model doubles, and so does its reading. The ratio stays put.
        do: enlarge
        cites: *teaching
      - say: But a new design can shift that ratio. So K3's team tuned tokens per parameter afresh.
        do: {action: withhold, at: can shift}
        cites: *teaching
  - id: retune-the-optimum
    title: Change the model, and the best settings move
    scene: RetuneTheOptimum
    concepts: [compute-allocation, scaling-laws]
    evidence: miniature
    boundary: The shapes are from Table 1. K3's batch size and learning rate are not published.
    steps:
      - say: Why not reuse K2's settings? Take a toy model, which must reach the bottom of this bowl in a fixed time.
        do: set_up
      - say: Small batches are quick, but noisy. With a high learning rate, the model thrashes about.
        do: {action: attempt, batch: 2, rate: 0.32}
      - say: Large batches take longer, so fewer steps fit. With a low rate, it never arrives.
        do: {action: attempt, batch: 64, rate: 0.02}
      - say: Try every batch size with every learning rate. The taller the pillar, the lower the loss.
        do:
          - search
          - {action: crown, at: the lower the}
      - say: Now change the model, so its bowl is flatter and noisier. The old setting ends with about {penalty:.1f} times the loss of the new best.
        do:
          - change_model
          - {action: rerun, at: The old setting}
          - {action: retune, at: the loss of}
      - say: K3 changed its architecture, data and recipe, so K2's best settings no longer applied.
        do: {action: show_shift, at: so K2's}
      - say: The team retuned batch size, learning rate, tokens per parameter, and the model's shape.
        do: show_k2
        evidence: reported
      - say: From K2's {old_layers} layers, it grew to {layers}. Attention heads went from {old_heads} to {heads}, and the routed experts more than doubled.
        do:
          - deepen
          - {action: widen, at: Attention heads}
          - {action: widen, experts: true, at: and the routed}
        evidence: reported
      - say: Through all that, the hidden width stayed where it was.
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
        do: introduce
      - say: Its rival is warmup, stable, decay, or WSD, which holds its peak until near the end. Earlier work found that as good, or better.
        do: {action: introduce, wsd: true}
      - say: Let each steer a crowd of noisy runs to a target. Give both the same peak, {peak}. Cosine slows too soon, and stops short, so {winner} wins.
        do:
          - lay_tracks
          - {action: share, peak: 0.08, at: Give both}
          - {action: race, at: "{peak}"}
      - say: That looks fair. But share a peak of {peak} instead. Both arrive, but WSD has less time to settle. Now {winner} wins.
        do:
          - {action: share, peak: 0.3}
          - {action: race, at: instead}
      - say: Try every peak, and each schedule has its own valley. No shared setting suits both. So tune them separately, and compare the two best results.
        do:
          - sweep
          - {action: tune, at: So tune}
      - say: K3's team did that, with a separate scaling law search for each. The two wanted very different peaks and batch sizes.
        do: compare_best
      - say: Our toy cannot say which wins at scale. But in their trials, with each at its own best, cosine consistently ended lower. So K3 uses cosine.
        do:
          - leave_toy
          - {action: adopt, at: cosine consistently}
        evidence: illustrative
  - id: efficiency-gap
    title: The 2.5× is measured across, not down
    scene: EfficiencyGap
    concepts: [scaling-laws, compute-allocation]
    evidence: illustrative
    boundary: The 2.5× is reported, for all changes together. The slopes are our sketch of Figure 7.
    steps:
      - say: The report says K3 scales about {gain} times more efficiently than K2. That is for all its changes together, and comes from two fitted curves, sketched here.
        do: draw_fits
      - say: Pick a loss, and let both spend compute until they reach it. K2 needs {k2_blocks:.0f} blocks, and K3 only {k3_blocks:.0f}.
        do: {action: race, blocks: 5}
      - say: Aim lower, and it is {k2_blocks:.0f} against {k3_blocks:.0f}. On a log axis, as in the report, those equal ratios become equal gaps.
        do:
          - {action: race, blocks: 20}
          - {action: take_logs, at: On a log}
      - say: How much lower is the loss? That depends on the slope, and the report's loss axis has no numbers.
        do:
          - measure_down
          - {action: tilt, exponent: 0.028, at: That depends}
      - say: These runs are also small. By our teaching formula, K2's full run lies far off to the right.
        do: zoom_out
        cites: K2 report's tokens, teaching formula
      - say: Nor does the gain mean that K3 was cheaper to train. It uses {larger:.1f} times as many parameters for each token.
        do: compare_size
        evidence: derived
        cites: &estimate Table 1, K2 report, teaching formula
      - say: By the same rough rule, it would only cost less if it read under a third of K2's tokens. Its real count is not published.
        do: match_cost
        evidence: derived
        cites: *estimate
