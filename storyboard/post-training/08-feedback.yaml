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
      - say: >-
          Trace one skill through all of post-training. Our policy has four ways to write a kernel, and a longer road is a slower kernel.
          The shortcut, a cached answer, is a cheat.
        do:
          - show_roads
          - {action: name_cheat, at: The shortcut}
      - say: A wider road is a likelier choice. Imitating checked examples sets the widths, and gives the policy its cold start.
        do: imitate
      - say: Then it acts for itself, six times over. A verifier runs each attempt. Faster earns more, and a detector catches the cheat.
        do:
          - act
          - {action: verify, at: Faster earns}
      - say: Attempts that beat their group's mean become more likely. Round after round, something that the policy could do becomes what it usually does.
        do:
          - update
          - {action: reinforce, at: Round after}
      - say: That makes one of our nine specialists, a coding agent. Now a single student goes round the loop. It writes its own answers, and the matching specialist grades every token.
        do:
          - join_specialists
          - {action: distil, at: Now a single}
      - say: The student is ready to serve. It already uses four-bit expert weights, and a small draft model speeds it up.
        do:
          - serve
          - {action: draft, at: and a small}
      - say: >-
          Now go back, and take away the cheat detector. The loop learns just as well, and our toy cheats {cheating:.0%} of the time.
          Training can only be as good as the check.
        do:
          - remove_detector
          - {action: exploit, at: The loop}
