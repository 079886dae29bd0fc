schema: 1
title: Capability becomes policy through verified feedback
sections: ['4']
concepts: [cold-start-policy, reinforcement-learning, mopd, deployment-optimization, verifiable-rewards]
beats:
  - id: feedback-loop
    title: The model becomes what its verifier rewards
    scene: FeedbackLoop
    evidence: miniature
    boundary: Four choices show the loop. They say nothing about K3's own behaviour.
    steps:
      - say: Follow one skill through all of post-training. Our policy has four ways to write a kernel, and one of them, the cached answer, is a cheat. Imitating checked examples gives it a cold start.
        do:
          - show_policy
          - {action: name_cheat, at: one of them}
          - {action: imitate, at: Imitating}
      - say: Then it acts for itself, several times over. A verifier runs each attempt. Faster earns more, and the cheat is caught.
        do:
          - act
          - {action: verify, at: A verifier}
      - say: Attempts that beat their group become more likely. Round after round, something that the policy could do becomes what it usually does.
        do: reinforce
      - say: That makes one specialist of nine. A single student writes its own answers, and the matching specialist grades every token.
        do: distil
      - say: The student is ready to serve. It already uses four-bit expert weights, and a small draft model speeds it up.
        do: serve
      - say: >-
          Now run the same loop without the cheat detector. It learns just as well, and our toy cheats {cheating:.0%} of the time.
          Training can only be as good as the check.
        do: blind_spot
