schema: 1
title: Read the public results as a capability fingerprint
sections: [6.1.4]
concepts: [benchmark-interpretation, capability-evaluation, comparative-evaluation, evaluation-limitations]
beats:
  - id: reasoning-results
    title: In reasoning, the hard tests open the gaps
    scene: ReasoningResults
    concepts: [benchmark-interpretation]
    evidence: reported
    boundary: A score speaks only for its own tasks. GLM has no score on the exam, so it has no mark there.
    steps:
      - say: >-
          How well does K3 reason? On graduate science questions, it scores {science}.
          But look closer. All {models} models lie within {spread:.1f} points, near the ceiling.
          This test can barely tell them apart.
        do:
          - first_row
          - {action: magnify, at: But look closer}
      - say: >-
          Add the other tests: long documents, an expert exam with and without tools, and research physics.
          Each leaves more unsolved. In physics, the best score is only {physics_best}.
        do:
          - other_rows
          - {action: headroom, at: Each leaves}
      - say: >-
          Now line up the leaders, and stretch the scale.
          In science, K3 trails by just {science_gap}. On long documents, it is narrowly first.
        do:
          - align_leaders
          - {action: measure, first: 0, last: 1, at: In science}
        evidence: derived
      - say: >-
          On the {hard} hardest, it comes {hard_place}. In physics, the gap is {physics_gap} points.
          On the exam, it trails even Opus, a rival that it beats almost everywhere else.
        do:
          - {action: measure, first: 2, last: 4}
          - {action: older_rival, at: On the exam}
        evidence: derived
      - say: The authors themselves name research-level reasoning as the thing to improve.
        do: hard_rows
  - id: coding-results
    title: In coding, the lead depends on the rival you pick
    scene: CodingResults
    concepts: [benchmark-interpretation, comparative-evaluation]
    evidence: reported
    boundary: Units and harnesses differ by test. SWE-Marathon is an early version, retuned for other GPUs.
    steps:
      - say: >-
          On SWE-Marathon, a coding test that leans toward GPU kernels, K3 scores {score:.0f}.
          Fable scores {fable:.0f}, so the report points to a lead of {advertised:.0f}.
        do:
          - headline
          - {action: named_rival, at: Fable scores}
          - {action: advertised_lead, at: the report points}
      - say: But Fable fell back on {fallback:.0%} of these tasks, and the report does not explain how fallback works.
        do: fallbacks
      - say: >-
          Nor is Fable the runner-up. Bring in the others, and sort them.
          Measured from the best rival, the lead is {margin:.0f}.
        do:
          - whole_field
          - {action: runner_up, at: Measured from}
        evidence: derived
      - say: >-
          Try that on all {rows} coding tests. A bar above the line means K3 is ahead.
          Against Opus, it wins all {over_opus}.
        do:
          - all_rows
          - {action: compare, rival: Opus, at: A bar above}
        evidence: derived
      - say: Change the rival to Sol, and some bars flip. K3 wins {over_sol}.
        do: {action: compare, rival: Sol}
        evidence: derived
      - say: Change to Fable, and most of them sink. K3 wins only {over_fable}.
        do: {action: compare, rival: Fable}
        evidence: derived
      - say: >-
          Against whichever is best on each test, {over_best} leads are left, and one of them is just {slim}.
          K3's scores never moved; only the comparison did.
        do:
          - {action: compare, rival: best}
          - {action: pick_leads, at: and one of them}
          - {action: recall_opus, at: K3's scores never}
        evidence: derived
  - id: agentic-results
    title: As an agent, K3's leads are narrow, its deficits deeper
    scene: AgenticResults
    concepts: [capability-evaluation]
    evidence: derived
    boundary: Tasks only sample a skill. With no error bars, the smallest margins may be chance.
    steps:
      - say: >-
          You cannot see a skill directly. You set tasks that need it, and count successes.
          In this web search test, K3's margin over the best rival is {case} points.
        do:
          - one_benchmark
          - {action: cut_margin, at: K3's margin}
      - say: >-
          There are {rows} agent tests, from spreadsheets to legal research. K3 and its best rival rise and fall together.
        do: all_benchmarks
      - say: >-
          So keep only the margins, magnify them, and sort.
          K3 is ahead on {ahead}, and never by more than {widest} points. That widest lead is on a test where Fable has no score.
        do:
          - sort_margins
          - {action: narrow_leads, at: and never by}
          - {action: widest_lead, at: That widest}
      - say: >-
          It is behind on {behind}, sometimes by much more. At operating a computer, K3 is only {easy} behind.
          On a harder test of the same skill, it is {hard} behind.
        do:
          - deep_deficits
          - {action: easier_version, at: At operating}
          - {action: widen, at: On a harder}
      - say: >-
          The other {rated} tests, of professional work, use Elo ratings, earned in head-to-head comparisons. Those need their own axis.
          Fable leads both, with K3 {rated_0} and {rated_1}.
        do:
          - ratings
          - {action: rate_models, at: Those need}
      - say: How close K3 looks depends on which tasks stand for the skill.
        do: whole_picture
  - id: vision-results
    title: In vision, tools lift every model
    scene: VisionResults
    concepts: [comparative-evaluation]
    evidence: reported
    boundary: A score with Python measures seeing and programming together. GLM has no vision scores.
    steps:
      - say: How many dots are here? By eye, you guess. With Python, a model can write a program that counts.
        do:
          - puzzle
          - {action: count_by_code, at: With Python}
        evidence: illustrative
      - say: >-
          ZeroBench asks very hard questions about images. With {tries} tries at each, K3 scores {bare:.0f}, level with Fable.
          Let it run Python, and it climbs to {aided:.0f}.
        do:
          - without_tools
          - {action: give_python, at: Let it run}
      - say: But the rivals climb too, and Fable reaches {fable:.0f}.
        do: rivals_climb
      - say: In all, {pairs} vision tests are scored both ways. Every line rises, though on the last, K3 gains only {least:.1f} points.
        do: all_pairs
      - say: >-
          That makes it easy to mislead. Set K3 with Python against the best rival without, and it wins all {pairs}.
        do:
          - side_by_side
          - {action: unfair, at: Set K3}
        evidence: derived
      - say: Now give both sides the same tool. Every lead shrinks, and turns over. K3 trails the best rival on all {pairs}.
        do: fair
        evidence: derived
      - say: >-
          The other {singles} tests are scored once. K3 leads {leads}, on documents and video.
          But on the {unopposed} video tests, Fable has no score at all.
          A gap means something only when both models took the same test.
        do:
          - single_rows
          - {action: single_leads, at: K3 leads}
          - {action: missing_fable, at: But on the}
        evidence: derived
  - id: capability-fingerprint
    title: Usually first or second, and mostly behind Fable
    scene: CapabilityFingerprint
    concepts: [evaluation-limitations, benchmark-interpretation]
    evidence: derived
    boundary: These counts describe Moonshot's list of tests. Another list would give other counts.
    steps:
      - say: >-
          We cannot average {rows} results in different units, but we can count.
          Drop each one to the place that K3 took among the models.
          It comes {lowest} only in reasoning.
        do:
          - deal
          - {action: fall_into_place, at: Drop each one}
          - {action: weak_spot, at: It comes}
      - say: In all, it is first {firsts} times, and second {seconds} times.
        do: total
      - say: >-
          Of those first places, {tied} is a tie, and {thin} are won by less than a point, with no error bars. That leaves {clear}.
        do: fade_thin_leads
      - say: Now recall the tally from the start. Against Fable, K3 wins {wins}, ties {ties}, and loses {losses}.
        do: against_fable
      - say: Against Sol, it wins {sol_wins} and loses {sol_losses}, though the authors place it slightly behind both.
        do: against_sol
      - say: >-
          They call it consistently ahead of the other {rest}. That holds, apart from {exceptions} losses and {rest_ties} ties.
          Still, these tests overlap, so the tiles are not independent votes.
        do:
          - against_the_rest
          - {action: exceptions, at: That holds}
