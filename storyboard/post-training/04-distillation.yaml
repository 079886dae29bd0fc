schema: 1
title: Consolidate nine experts on the student’s own prefixes
sections: [4.1.3]
concepts: [mopd, on-policy-distillation, policy-distillation, on-policy-learning]
beats:
  - id: student-prefixes
    title: Teach the student where it actually goes
    scene: StudentPrefixes
    concepts: [policy-distillation, on-policy-distillation, on-policy-learning]
    evidence: miniature
    boundary: A toy with three forks, not a measurement of K3.
    steps:
      - say: Distillation teaches one model to behave like another. Here is a teacher fixing a bug. It almost always makes the right edit, and when it slips, it undoes the damage.
        do: show_teacher
      - say: The student goes wrong half the time, and then recovers only {before:.0%} of the time.
        do: show_student
      - say: The obvious method is to let the teacher write, and have the student copy. Each fork that is visited gives one lesson, and the student's chances improve there.
        do: distil
      - say: But in {rollouts} runs, the teacher never made the wrong edit. So recovery is still at {copied:.0%}.
        do: inspect
      - say: Start again, and let the student write. The teacher now grades each choice, given the prefix, meaning whatever the student has written so far. This is on-policy distillation.
        do: {action: distil, on_policy: true}
      - say: The mistake came up {visits} times, and recovery rose to {after:.0%}. The lessons land where they are needed, and K3's student learns this way.
        do: inspect
  - id: mopd-reward
    title: One teacher grades every token
    scene: MOPDReward
    concepts: [mopd, on-policy-distillation]
    evidence: miniature
    boundary: The chances and the clip are invented. K3's clip is not disclosed.
    steps:
      - say: In multi-teacher on-policy distillation, the student has nine teachers, but hears one at a time. The task's domain picks a row, and a sampled effort level picks the column.
        do: choose_teacher
      - say: >-
          Asked for an average, the student writes this code, with some chance for each token.
          The teacher gives its own chance for those same tokens.
        do:
          - write
          - {action: grade, at: The teacher gives}
      - say: The reward is the log of their ratio. For the first token, {teacher:.0%} over {student:.0%} earns {first:.1f}.
        do: {action: reward, upto: 1}
      - say: Where they agree, it is zero. But multiplying is a bug, and the teacher would almost never write it.
        do: reward
      - say: That earns {worst:.1f}, which could swamp the rest, so rewards are clipped on both sides.
        do: {action: clip, at: could swamp}
      - say: These rewards feed the same reinforcement learning system as before, but now every token has its own. As the student nears the teacher, the rewards fade. They pay for matching the teacher, not for beating it.
        do: learn
