schema: 1
title: Route sparsely without losing stability
sections: ['2.3', 2.3.1, 2.3.2, 2.3.3]
concepts: [moe-routing, rmsnorm, swiglu, situ-glu, quantile-balancing]
beats:
  - id: moe-dispatch
    title: Wake a few experts, and keep them steady
    scene: MoEDispatch
    evidence: miniature
    boundary: Invented scores, and one batch routed again. K3 applies each new bias to the next batch.
    steps:
      - say: An expert is a small feed-forward network, and running them all on every token would cost too much. So a router scores each expert, between zero and one.
        do: score
      - say: Here the best two win. Divide their scores by their sum, and you have their weights, {first_weight:.1f} and {second_weight:.1f}.
        do: pick
      - say: >-
          Sending a token to its experts costs traffic, so it is first projected to half its width. Blue wires add, and orange ones subtract.
          Only the winners get a copy, and answer.
        do:
          - narrow
          - {action: dispatch, at: Only the winners}
      - say: Multiply each answer by its weight, and add. The first channel comes to {combined:.1f}.
        do: combine
      - say: RMSNorm again divides by the root mean square, here {size:.0f}, so loud experts cannot inflate the result.
        do: normalise
      - say: A second projection widens it again. Then add two shared experts, which see every token at full width. That sum is the layer's output.
        do:
          - widen
          - {action: add_shared, at: Then add}
      - say: This is Stable LatentMoE. K3 picks {active} of {experts} experts, afresh for every token. At that scale, two things can go wrong.
        do:
          - full_size
          - {action: more_tokens, at: for every token}
      - say: First, activations blow up. Inside an expert, the usual SwiGLU unit multiplies two factors, and neither has a limit.
        do: swiglu
        evidence: derived
      - say: >-
          K3's SiTU-GLU bends one factor smoothly towards {gate_cap:.0f}, and the other towards {value_cap:.0f}.
          Their product can never pass {ceiling:.0f}.
        do: situ_glu
        evidence: derived
      - say: Second, favourites emerge. Eight tokens pick one expert each. One gets four, and another gets none. The usual cure nudges a bias on each expert by a fixed step, which lags or overshoots.
        do: uneven_loads
      - say: Quantile Balancing computes the bias outright. It takes each token's runner-up score, and subtracts it from the whole row. Plot these margins by expert. A dot above zero is a token won.
        do: margins
      - say: Now slide each expert's line, until just its fair share, two tokens, stays above.
        do: thresholds
      - say: >-
          A high line becomes a negative bias. Add the biases, choose again, and every load is two.
          The bias only steers the choice. Weights still use the raw scores.
        do: rebalance
      - say: In this simulation of all {experts}, a few rounds even out the load, with no step size to tune.
        do: balance_all
