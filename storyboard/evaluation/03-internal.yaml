schema: 1
title: Use internal evaluations to find failures, not to manufacture certainty
sections: ['6.2', 6.2.1, 6.2.2]
concepts: [internal-evaluation, benchmark-design, cybersecurity-evaluation, evaluation-limitations]
beats:
  - id: failure-loop
    title: A test that steers training is no longer held out
    scene: FailureLoop
    sections: [6.2.1]
    concepts: [internal-evaluation]
    evidence: miniature
    boundary: The toy exaggerates. The report does not measure this effect for K3.
    steps:
      - say: >-
          Public benchmarks miss much of what users ask for. Picture those requests as points, with similar ones close together.
          A model handles some, and fails the rest.
        do:
          - show_tasks
          - {action: show_skill, at: A model handles}
      - say: So Moonshot keeps private test suites, which follow the current failures. Here, {tests} failures become tests.
        do: {action: collect, at: private test suites}
      - say: The tests then steer the data and the training. The model improves around them, and now they pass.
        do: train
      - say: Then the suite is refreshed with new failures, and its score drops. Train again, and it recovers.
        do:
          - collect
          - {action: train, at: Train again}
      - say: After one more round of the same, the suite reads {suite:.0f}%.
        do: [collect, train]
      - say: >-
          Now score the tasks that never steered anything. They reach {after:.0f}%.
          That is real progress, up from {before:.0f}, but far less than the suite suggests.
        do:
          - test_the_rest
          - {action: real_gain, at: That is real}
      - say: An internal suite is a good way to find failures. It cannot vouch for the ones it has not found.
        do: unseen_failures
  - id: internal-profile
    title: Moonshot's own tests show where K3 is weak
    scene: InternalProfile
    sections: [6.2.1]
    concepts: [benchmark-design, internal-evaluation, evaluation-limitations]
    evidence: derived
    boundary: Each model has its best reported score. Most of these tasks and rubrics are private.
    steps:
      - say: >-
          Whoever designs a test shapes the result. The model card says that this in-house coding suite includes security tasks.
          Of its {tasks} tasks, Fable fell back on {fallbacks}, and Sol refused {refusals}.
        do:
          - show_tasks
          - {action: drop_out, at: Of its}
        evidence: reported
        cites: report §6.2.1, model card
      - say: >-
          Compare the scores on that suite, and K3 ends {behind} points below the best rival. Keep just that gap, for all {suites} in-house suites, and sort them.
        do:
          - one_suite
          - {action: all_suites, at: Keep just}
          - {action: sort_posts, at: and sort}
      - say: K3 leads {wins}. The clear ones are directing a swarm of agents, and deep research. On both, it runs in a harness that no rival uses.
        do:
          - strengths
          - {action: clear_leads, at: directing}
          - {action: own_harness, at: On both}
      - say: >-
          On agent behaviour, a test of discipline, it comes last.
          The authors admit that weakness, and {others} more, from enterprise work to vision.
          On everyday requests, they claim a close second, though the gap is {not_close}.
        do:
          - weakness
          - {action: admitted, at: The authors}
          - {action: close_second, at: On everyday}
      - say: >-
          Now ask who took part. Fable has no score on {absent} suites.
          Those hold {unopposed} of K3's {wins} wins. Of the other {present}, it leads {opposed}.
          A lead counts only against the rivals that were there.
        do:
          - missing_rival
          - {action: count_wins, at: Those hold}
          - {action: count_wins, with_fable: true, at: Of the other}
  - id: blind-preference
    title: Blind judges prefer K3's web pages to Opus's
    scene: BlindPreference
    sections: [6.2.1]
    concepts: [benchmark-design, evaluation-limitations]
    evidence: reported
    boundary: One rival, on Moonshot's prompts. The vote counts are made up; the report gives none.
    steps:
      - say: >-
          A web page has no answer key. So K3 and Opus each build one, from the same prompt, in the same harness.
          The names are hidden. A human expert weighs the code, the look and the behaviour, and picks one, or calls a tie.
        do:
          - two_pages
          - {action: shuffle, at: The names are hidden}
          - {action: vote, at: and picks one}
        evidence: illustrative
      - say: Over all the prompts, K3 wins {win}%, and loses {lose}%.
        do: tally
      - say: >-
          Split that by kind of page, and K3 is ahead in each. Then let each loss cancel a win. Overall, {net:.0f} points are left.
        do:
          - by_domain
          - {action: net_overall, at: Then let}
      - say: The lead is uneven. It is {best:.0f} points for 3D graphics, and only {least:.0f} for games.
        do: net_domains
      - say: >-
          Is that last lead real? If it came from {many:,} votes, it would be firm.
          From {few}, it could be no lead at all. And the number of votes is unpublished.
        do:
          - many_votes
          - {action: few_votes, at: "From {few}"}
        evidence: illustrative
  - id: cyber-tiers
    title: K3 finds real flaws, but leaves most exploits unfinished
    scene: CyberTiers
    sections: [6.2.2]
    concepts: [cybersecurity-evaluation, evaluation-limitations]
    evidence: reported
    boundary: These are totals for one version. Experts remain clearly ahead on hardened targets.
    steps:
      - say: Security is tested in two tiers. The first, mainly defensive, is finding flaws in real software.
        do: candidates
        evidence: illustrative
      - say: Of the findings that people reviewed, about {real:.0%} were real, including {new_vulnerabilities} new vulnerabilities.
        do:
          - review
          - {action: discoveries, at: including}
      - say: >-
          The second tier, closest to misuse, is completing an exploit. Experts can get all {tasks} tasks over the line.
          K3 solves {k3_solved}, and GLM solves {glm_solved}. The other rivals refuse such work.
        do:
          - exploit_tasks
          - {action: experts, at: Experts can}
          - {action: solve, at: K3 solves}
      - say: Most of K3's successes are on ordinary programs. On operating system kernels, it manages {kernel_solved} of {kernel_tasks}.
        do: split
        evidence: derived
      - say: >-
          Government testers saw a similar pattern. In a simulated network, K3 completed {k3_network_steps} of {network_steps} steps, ahead of GLM.
        do: outside_exercise
      - say: But it achieved arbitrary code execution on {k3_execution_solved} of {execution_tasks} tasks, behind the most capable models.
        do: outside_limit
        evidence: derived
      - say: The authors call their results a lower bound, for this version. Failing a test does not prove a model safe.
        do: lower_bound
        evidence: derived
