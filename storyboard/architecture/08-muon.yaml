schema: 1
title: Respect the head boundary
sections: ['2.5']
concepts: [newton-schulz, per-head-muon]
beats:
  - id: per-head-muon
    title: Even out the update, one head at a time
    scene: PerHeadMuon
    evidence: miniature
    boundary: Toy heads exaggerate the gap. The curve is from Moonshot's earlier code, unconfirmed for K3.
    steps:
      - say: >-
          In training, a weight matrix is updated by a running average of its gradients. That update is often lopsided.
          Feed this one a circle of inputs, and out comes a needle.
        do: stretch
      - say: >-
          The two half-axes are its singular values. One is {ratio:.0f} times the other, so the weak direction barely learns.
          The Muon optimizer wants them equal.
        do: singular_values
      - say: >-
          It uses the Newton–Schulz iteration, which needs only matrix products.
          The matrix is first scaled so that no value exceeds one.
          Each round then keeps the directions, and passes every singular value through a curve.
        do:
          - iteration
          - {action: polynomial, at: Each round}
        cites: Moonlight code
      - say: This curve is from the authors' earlier code. Small values are more than tripled, so {weak:.2f} becomes {lifted:.2f}. Large ones are held back.
        do: first_round
        cites: Moonlight code
      - say: Feed the results in again, and again. After {rounds} rounds, the needle is nearly a circle, with axes in a ratio of {last_ratio:.1f}.
        do: other_rounds
        cites: Moonlight code
      - say: A larger matrix has many singular values. They all gather near one, though they never settle exactly on it.
        do: gather
        cites: Moonlight code
      - say: >-
          But an attention projection stacks many heads in one matrix.
          Here are three, with two rows each. The first has far larger gradients than the others.
        do: stack_heads
      - say: >-
          Run the rounds on the whole stack, and the loud head sets the result.
          Its size, meaning its typical singular value, ends at {loud:.2f}, while the quietest gets only {quiet:.2f}.
        do: jointly
      - say: >-
          So for queries, keys and values, K3 cuts the matrix by head, and scales each piece alone.
          Then each piece gets its own rounds, and all three end near {even:.1f}.
        do:
          - cut
          - {action: separately, at: Then each piece}
      - say: >-
          This is Per-Head Muon, and the quiet heads keep pace.
          The report credits this with more even learning, and steadier training at scale, but gives no figures.
        do: take_steps
