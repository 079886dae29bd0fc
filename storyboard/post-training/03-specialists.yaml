schema: 1
title: Specialize across domain and reasoning effort
sections: [4.1.2]
concepts: [reinforcement-learning, reasoning-effort, on-policy-learning, partial-rollout, long-horizon-agents, agentic-grm, verifiable-rewards]
beats:
  - id: nine-specialists
    title: Make the better attempts likelier, nine times over
    scene: NineSpecialists
    concepts: [reinforcement-learning, on-policy-learning, verifiable-rewards]
    evidence: miniature
    boundary: A teaching update and toy curves. K3 uses K2.5's fuller algorithm.
    steps:
      - say: >-
          Demonstrations only go so far. Next, the model learns from its own attempts.
          Sample {group} answers to one question, and let a checker pay one for right, and zero for wrong.
        do:
          - show_policy
          - {action: sample, at: Sample}
      - say: The group's mean is {mean:.2f}. Subtract it, and each attempt is either better or worse than its peers.
        do: centre
      - say: Make each answer more or less likely, by how far it stands from the mean. The right one rises from {before:.0%} to {after:.0%}.
        do: update_policy
      - say: Then sample again, from the updated policy. Learning from your own fresh attempts is called on-policy learning.
        do: repeat
      - say: K3 does this in three domains, which are general tasks, general agents, and coding agents. Each is trained at low, high and max reasoning effort.
        do:
          - show_domains
          - {action: show_efforts, at: Each is trained}
      - say: That makes nine specialists, each a whole model. These curves are toys. The report's own show scores and tool calls both rising with training, on axes without numbers.
        do: train_all
  - id: partial-rollout
    title: Do not wait for the slowest trajectory
    scene: PartialRollout
    concepts: [partial-rollout, long-horizon-agents, on-policy-learning]
    evidence: miniature
    boundary: The lengths are invented. K3's batch sizes and λ are not disclosed.
    steps:
      - say: An agent may finish in a few steps, or work for hundreds. Here are {prompts} prompts, with {samples} attempts at each. A dot marks a finish.
        do: start
      - say: If training waits for them all, one long run holds up the rest. The dark red is waiting, and it takes {idle_waiting:.0%} of the time.
        do: wait_for_all
      - say: Generating attempts is called rollout. Partial rollout stops once a fraction, lambda, has finished. Here, that is {quota} of the {lanes}.
        do: pause_early
      - say: A prompt is trained on only when all its attempts are done. The others are paused, and their sandboxes are saved, just as they were.
        do: train_complete
      - say: They resume under the updated policy, beside fresh prompts. In the same time, {trained_partial} prompts are trained instead of {trained_waiting}.
        do: resume
      - say: >-
          The price is stale data. This one trajectory was written by {versions} different policies, so it is no longer strictly on-policy.
          K3 copes with a penalty on each token, which holds back changes that stray too far.
        do:
          - {action: show_staleness, at: This one}
          - {action: restore, at: K3 copes}
  - id: effort-budget
    title: Effort is learned from a penalty on length
    scene: EffortBudget
    concepts: [reasoning-effort]
    evidence: miniature
    boundary: The scores, budget and values of τ are invented. K3's are not disclosed.
    steps:
      - say: If thinking longer helps even a little, reward alone never tells a model to stop. Its answers just keep growing.
        do: show_scores
      - say: So each problem gets a token budget, estimated from the cold-start model. A multiplier, tau, turns it into a limit. Past that limit, the reward is minus one. General tasks count only thinking tokens, while agent tasks count tool arguments too.
        do: set_budget
      - say: >-
          With a budget of {budget:,} and tau at two, this answer of {case:,} tokens keeps its score.
          Lower tau to one, and the same answer is punished. The limit is a penalty, not a cut-off.
        do:
          - show_case
          - {action: overrun, at: Lower tau}
      - say: Training starts with a loose limit, which still reins in overthinking. That gives max effort.
        do: [show_policy, train]
      - say: >-
          Then tau comes down. Long answers start to lose, and the policy retreats, to give high effort.
          Tighten it once more, for low effort.
        do:
          - {action: train, tau: 2, name: high}
          - {action: train, tau: 1, name: low, at: Tighten}
  - id: rubric-judge
    title: With no checker, a judge runs a tournament
    scene: RubricJudge
    concepts: [agentic-grm, verifiable-rewards]
    evidence: miniature
    boundary: The scores and pairing are invented. The judge's accuracy is not reported.
    steps:
      - say: >-
          Some rewards are verifiable. A program checks the answer, and that settles it.
          But no such check can say which of these four explanations is best.
        do:
          - verify
          - {action: open_question, at: But no such}
      - say: >-
          For general tasks with no checker, a model acts as judge. It is called an agentic generative reward model.
          It must read the work, and write a rubric, a list of what matters.
          Then it scores every candidate, and logs the scores in a pad.
        do:
          - {action: write_rubric, at: an agentic}
          - {action: score, at: Then it scores}
      - say: Candidates then meet in pairs, and each arrow points to the winner. B beats A, by {second_total} to {first_total}, and goes on to win every match. The reward comes from this tournament.
        do: compete
      - say: >-
          But B is also by far the longest, and a policy could learn to win by padding.
          So there is a length limit, a multiple of the cold-start model's length.
          Go over it, and you forfeit, whatever your score.
        do:
          - show_longest
          - {action: guard, at: So there is}
          - {action: forfeit, at: Go over}
      - say: Now D comes first. The guard blocks one trick, but the reward is still a model's opinion.
        do: crown
