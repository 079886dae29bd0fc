schema: 1
title: Three transformations, one policy
sections: ['4', '4.1']
concepts: [cold-start-policy, supervised-fine-tuning, reinforcement-learning, mopd]
beats:
  - id: three-stages
    title: Shape one policy, split it in nine, merge it again
    scene: ThreeStages
    evidence: miniature
    boundary: The toy merges perfectly. K3's student-versus-teacher scores are not given.
    steps:
      - say: A pretrained model can continue any text, but it has no job yet. Think of it as a policy, which gives a chance to every action it could take.
        do: show_policy
      - say: Post-training reshapes those chances three times. First, supervised fine-tuning shows it good work, and the demonstrated actions become likelier. The result is called the cold-start policy.
        do: imitate
      - say: >-
          Second, it is copied nine times, for three kinds of task and three levels of effort.
          Each copy practises by reinforcement learning, and piles its chances on whatever earns reward.
        do:
          - split
          - {action: specialise, at: Each copy}
      - say: Nobody wants to serve nine models. So third, the specialists teach one student. This is multi-teacher on-policy distillation.
        do: merge
      - say: >-
          Give the student a coding task at max effort, and it acts like that specialist.
          Give it a general task at low effort, and it acts like another.
        do:
          - ask
          - {action: ask, domain: 1, effort: 1, at: Give it a general}
      - say: Whether K3 loses anything in that merge, the report does not say.
        do: {action: ask, domain: 2, effort: 2}
  - id: why-cold-start
    title: Reward cannot teach a policy that never earns it
    scene: WhyColdStart
    concepts: [cold-start-policy, reinforcement-learning]
    evidence: miniature
    boundary: The accuracies are invented, and the task pays all or nothing.
    steps:
      - say: Why imitate first, and not go straight to rewards? Take a task of {steps} steps, which pays only if every step is right.
        do: show_task
      - say: A weak policy gets each step right half the time. It tries {group} times, and every attempt soon goes wrong. Only one in {odds:,} would finish.
        do: attempt
      - say: Reinforcement learning favours attempts that beat their group's mean. Here they all tie at zero, so there is nothing to favour.
        do: compare
      - say: >-
          Now suppose imitation has raised each step to {competent:.0%}. This time, {finishers} attempts finish.
          Subtract the mean, and there are winners to copy, and losers to avoid.
        do:
          - {action: attempt, competent: true}
          - {action: compare, competent: true, at: Subtract}
      - say: >-
          Train both by the same rule. The cold-start policy climbs from {before:.0%} to {after:.0%}. The weak one has not moved.
          Imitation need not solve the task. It only has to make success common enough to learn from.
        do: train
