schema: 1
title: Three transformations, one policy
sections: ['4', '4.1']
concepts: [cold-start-policy, supervised-fine-tuning, reinforcement-learning, mopd]
beats:
  - id: three-stages
    title: Shape one policy, split it in nine, merge it again
    scene: ThreeStages
    evidence: miniature
    boundary: Five replies stand for all text, and this toy merges almost perfectly.
    steps:
      - say: Ask a pretrained model a question, and it may just write another question. It gives some chance to every possible reply. Those chances are called its policy.
        do: show_policy
      - say: Post-training reshapes them three times. First, supervised fine-tuning shows it good replies, and they become likelier. The result is the cold-start policy.
        do: imitate
      - say: >-
          Second, it is copied nine times, for three kinds of task, and three levels of effort, from brief to thorough.
          Each copy practises by reinforcement learning, and shifts its chances to whatever earns reward.
        do:
          - split
          - {action: specialise, at: Each copy}
      - say: Nine models would be costly to serve. So third, these specialists teach one student. That step is called distillation.
        do: merge
      - say: >-
          Ask the student for low effort, and it just answers. Ask for max, and it checks its work.
          Give it code, and it acts like a coding specialist.
        do:
          - ask
          - {action: ask, effort: 3, at: Ask for max}
          - {action: ask, domain: 3, effort: 2, at: Give it code}
      - say: So one model plays all nine parts, though we cannot tell if it plays each as well.
        do: {action: ask, domain: 2, effort: 3}
  - id: why-cold-start
    title: Reward cannot teach a policy that never earns it
    scene: WhyColdStart
    concepts: [cold-start-policy, reinforcement-learning]
    evidence: miniature
    boundary: This argument and its numbers are ours, and the task pays all or nothing.
    steps:
      - say: Why imitate first, and not go straight to rewards? Take a task of {steps} steps, which pays only if every step is right.
        do: show_task
      - say: A weak policy gets each step right half the time. Each row is one attempt, and all {group} soon hit a wrong step, in red. Only one in {odds:,} would finish.
        do: attempt
      - say: Reinforcement learning favours attempts that score above the mean of their group. Here they all tie at zero, so there is nothing to favour.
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
