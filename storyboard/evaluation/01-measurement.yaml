schema: 1
title: Construct the measurement before reading the score
sections: ['6', 6.1.1, 6.1.2, 6.1.3]
concepts: [benchmarking, baselines, evaluation-protocols, comparative-evaluation, sampling-parameters, agent-harnesses, reproducibility, provenance]
beats:
  - id: anatomy-of-a-score
    title: A score measures the model and the test together
    scene: AnatomyOfAScore
    params: {seed: 8}
    sections: ['6.1']
    concepts: [benchmarking, evaluation-protocols]
    evidence: miniature
    boundary: These tasks are invented. Real scores move for the same reasons, by other amounts.
    steps:
      - say: A model scores {first:.0f}% on a benchmark. That is a fixed list of tasks, and a rule for marking them.
        do: headline
      - say: >-
          Behind each mark is an attempt, which takes some number of turns.
          The program that runs the model, called the harness, gives up after {limit}.
        do:
          - open_up
          - {action: set_limit, at: called the harness}
      - say: Attempts involve chance. Run them all again, and the score is {resampled:.0f}%.
        do: {action: resample, at: involve chance}
      - say: Let the harness wait for {longer_limit} turns, and the same attempts earn {patient:.0f}%.
        do: raise_limit
      - say: Change the marking, so that any success in {attempts} tries counts. Now it is {any_pass:.0f}%.
        do: best_of_many
      - say: Leave out the {dropped} hardest tasks, and it reaches {last:.0f}%.
        do: drop_hardest
      - say: >-
          The model never changed. Sampling, harness, metric and tasks make up the protocol.
          Two scores can be compared only as far as their protocols match.
        do:
          - same_model
          - {action: name_protocol, at: "Sampling, harness"}
  - id: baselines-and-suites
    title: A score needs rivals, and the table has holes
    scene: BaselinesAndSuites
    sections: [6.1.1, 6.1.2]
    concepts: [baselines, comparative-evaluation]
    evidence: reported
    boundary: Moonshot chose both the rivals and the benchmarks. No earlier Kimi model is among them.
    steps:
      - say: K3 scores {example} on a science test. Is that good? It depends on the baselines, the {rivals} rivals that the report sets beside it.
        do:
          - lone_score
          - {action: add_rivals, at: It depends}
      - say: >-
          Claude Fable and GPT Sol are the strongest. Only GLM has open weights, as K3 does. All run at very high reasoning effort.
          Fable's scores include what the report calls fallbacks, and Sol's may be affected by guards against cyber misuse.
        do:
          - show_settings
          - {action: show_caveats, at: Fable's scores}
      - say: >-
          Now shrink that test to one column, and add the rest: {benchmarks} benchmarks, in {groups} groups.
          Of these, {twice} are scored again with tools, which makes {results} results.
        do:
          - assemble
          - {action: score_twice, at: Of these}
        evidence: derived
      - say: The metrics differ, and {rated} are not even percentages. An average would mean nothing.
        do: other_units
        evidence: derived
      - say: >-
          And {holes} cells are empty. An empty cell is not a zero.
          K3 and GLM can be compared only on the {shared} results that they share.
        do:
          - show_holes
          - {action: shared_rows, at: K3 and GLM}
        evidence: derived
      - say: So we will read this table one result at a time.
        do: whole_table
  - id: sampling-settings
    title: Every token is a draw, so every score is too
    scene: SamplingSettings
    sections: [6.1.3]
    concepts: [sampling-parameters]
    evidence: miniature
    boundary: This scatter is simulated. The report gives no error bars for K3's scores.
    steps:
      - say: A model gives chances for the next token. Lay them end to end, and a random point picks one. Another point may pick another.
        do:
          - show_odds
          - {action: draw_tokens, at: a random point}
      - say: A low temperature sharpens the chances. A high one evens them out. K3 is tested at {temperature:.0f}, which leaves them alone.
        do:
          - cool
          - {action: warm, at: A high one}
          - {action: k3_temperature, at: K3 is tested}
      - say: >-
          A second setting, top-p, keeps only the likeliest tokens.
          For single-step questions, K3 keeps {top_p:.0%} of the probability, and cuts the tail.
          As an agent, it keeps everything.
        do:
          - mark_nucleus
          - {action: cut_tail, at: of the probability}
          - {action: keep_tail, at: As an agent}
      - say: >-
          Those draws reach the score. Give one simulated model {tasks} tasks.
          Repeat that {runs} times, and it scores anywhere from {lowest} to {highest}.
        do:
          - first_run
          - {action: repeat, at: Repeat that}
      - say: >-
          Averaging {group} runs narrows the spread, and the report does that for most vision tests.
          For most other tests, it does not say how many runs there were.
        do:
          - average
          - {action: compare_spreads, at: For most other}
  - id: harness-effect
    title: The harness can matter more than the lead
    scene: HarnessEffect
    sections: [6.1.3, 6.2.1]
    concepts: [agent-harnesses, evaluation-protocols]
    evidence: reported
    boundary: These two cases are chosen. A new harness can also leave a score almost where it was.
    steps:
      - say: >-
          An agent is a model inside a harness, which writes the prompt, runs the tools, and decides what to remember.
          Change the harness, and the same task unfolds differently.
        do: run_loops
        evidence: illustrative
      - say: >-
          One of Moonshot's own coding tests uses {harnesses} harnesses.
          Inside Claude Code, K3 scores {high}, and comes first by {lead}.
        do:
          - place_models
          - {action: pick_leader, at: Inside Claude Code}
      - say: >-
          Move the same weights into Kimi Code, and the score drops by {shift:.1f} points.
          That puts K3 behind {passed} of its rivals.
        do:
          - change_harness
          - {action: rerank, at: That puts}
      - say: Context handling matters too. In a long web search, the context keeps growing, unless the harness compacts it, again and again.
        do: compact
        evidence: illustrative
      - say: With compaction, K3 scores {compacted} on the search test, and leads the table.
        do: context_case
      - say: >-
          With the plain window, it scores {plain}. That is exactly the score of its best rival.
          Each of these numbers belongs to a model and a harness together.
        do:
          - stop_compacting
          - {action: meet_rival, at: That is exactly}
  - id: score-provenance
    title: Ask who measured each number, and when
    scene: ScoreProvenance
    sections: [6.1.3]
    concepts: [provenance, reproducibility]
    evidence: derived
    boundary: Knowing where a number came from does not show that anyone has reproduced it.
    steps:
      - say: In the report's main table, all {benchmarks} benchmarks look alike. Nothing there marks who measured them.
        do: show_scores
      - say: The trail behind a number is its provenance. Follow the trails, and {own} lead to Moonshot. The other {cited} are quoted from outside.
        do:
          - trace
          - {action: mark_cited, at: The other}
      - say: Untangle them, and you find evaluation firms and public leaderboards. One source has no date.
        do: sort_by_source
      - say: To reproduce a score, you also need the number of runs. That is stated for only {counted} benchmarks, and none has an error bar.
        do: count_runs
      - say: And in {mixed} of Moonshot's columns, the model card says that some rivals' scores came from elsewhere.
        do: mixed_rows
        cites: model card
      - say: >-
          Open one, and it looks like a single experiment.
          But Moonshot ran only these {rerun} models. The other {official} are official results, from a different GPU.
        do:
          - open_column
          - {action: two_setups, at: But Moonshot}
        evidence: reported
        cites: report §6.1.3, model card
      - say: So when Sol beats GLM by {gap:.1f}, we cannot tell whether the model or the setup made the difference.
        do: across_setups
