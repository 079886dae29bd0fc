schema: 1
title: Read complete trajectories, not capability anecdotes
sections: ['7']
concepts: [case-study-method, provenance, evaluation-limitations, agentic-environments]
beats:
  - id: reading-a-case
    title: A case shows what can happen, not how often
    scene: ReadingACase
    concepts: [case-study-method]
    evidence: miniature
    boundary: Our two agents were made up. The report gives no failed attempts for its cases.
    steps:
      - say: The report ends with six case studies. Each tells of a long piece of work that went well. What can one success tell us?
        do: tell
      - say: >-
          Here are two made-up agents, each showing a success. The first reached its goal in only {weak} of {tries} tries.
          The second did so in {strong}.
        do:
          - two_agents
          - {action: reveal, at: The first}
          - {action: reveal, strong: true, at: The second}
      - say: Show only the best run, and they look alike. Even at the weak one's rate, that many tries leave something to show {showcase:.0%} of the time.
        do: select
      - say: >-
          So read a case for what happened in it. What was the objective? What actions did the agent take?
          What artefact did it leave behind? How was that work checked? And where is the limit of that check?
        do:
          - return_to_one
          - {action: ask, at: What was}
          - {action: ask, question: 2, at: What actions}
          - {action: ask, question: 3, at: What artefact}
          - {action: ask, question: 4, at: How was}
          - {action: ask, question: 5, at: And where}
      - say: The authors chose all six, and give summaries, without transcripts.
        do: introduce
        evidence: reported
  - id: case-kernels
    title: Removing 59.7% of the time is 2.48× the speed
    scene: CaseKernels
    concepts: [case-study-method]
    evidence: reported
    boundary: The report describes timing, but no test that the outputs stayed correct.
    steps:
      - say: The first job is to speed up four GPU kernels. The one for Attention Residuals starts at {before} milliseconds.
        do: objective
      - say: Working alone, for up to {hours:.0f} hours, K3 profiles the code, rewrites it, and times it again. It ends at {after}.
        do: tune
        evidence: illustrative
      - say: >-
          The report's chart calls that a speed-up of {removed:.1%}. It is really the share of time removed.
          The new kernel runs {factor:.2f} times while the old one runs once.
        do:
          - measure
          - {action: fit_runs, at: The new kernel}
        evidence: derived
      - say: The more you remove, the steeper the gain. Two of the other kernels land here.
        do: convert
        evidence: derived
      - say: On the first kernel, Claude Fable 5 comes close, with its fallback allowed. Two GPT models remove far less.
        do: rivals
      - say: All of this rests on timing, and the report describes no test of correctness.
        do: limit
  - id: case-compiler
    title: A compiler can be checked against a reference
    scene: CaseCompiler
    concepts: [provenance, case-study-method]
    evidence: miniature
    boundary: One GPU model, its own test suite, and no account of human help.
    steps:
      - say: Next, K3 built a GPU compiler, called MiniTriton. A programmer asks for a whole tile of a matrix product, in one line.
        do: write
      - say: >-
          The compiler shares the tile among warps, which are groups of threads.
          Each share becomes small multiply-add instructions, and together they fill in the answer.
        do:
          - split
          - {action: run, at: Each share}
      - say: >-
          Its largest products reach about {share:.0%} of a ceiling measured with NVIDIA's own library.
          It beats PyTorch on average over its own suite, though it loses some cases.
        do: throughput
        evidence: reported
      - say: >-
          Is it right? Even correct code rounds, so measure both versions against 64-bit arithmetic, as in this toy.
          The report finds MiniTriton's gradients off by no more than PyTorch's own rounding.
        do: gradients
      - say: The code is public, so anyone can look. But the report does not say whether people helped. And these figures are the authors' own, from one model of GPU.
        do: limit
        evidence: reported
  - id: case-chip
    title: The chip runs, but only in simulation
    scene: CaseChip
    concepts: [provenance, case-study-method]
    evidence: illustrative
    boundary: The rate is a tiny model's, in simulation. No fabrication is reported.
    steps:
      - say: In one {hours:.0f}-hour run, K3 designed a chip to run a tiny model of its own architecture.
        do: objective
      - say: With open-source tools, it fitted {millions} million logic cells into a calculated budget of {area:.0f} square millimetres.
        do: fill
      - say: >-
          The design must also keep time. At {megahertz:.0f} MHz, a signal has {period:.0f} nanoseconds between ticks. This made-up path needs {slow}.
          Store the signal halfway, and both parts fit. K3's design met that clock.
        do:
          - slow_path
          - {action: close_timing, at: Store the signal}
      - say: Simulated, it produces over {tokens:,.0f} tokens a second, so a token takes at most about {cycles:,.0f} ticks. That is the tiny model's rate, and not K3's.
        do: simulate
        evidence: derived
      - say: So ask where each number came from. These came from a simulator and a timing analysis, and none from silicon.
        do: limit
  - id: case-research
    title: Two hours to reproduce a known result
    scene: CaseResearch
    concepts: [evaluation-limitations, case-study-method]
    evidence: miniature
    boundary: Our stars are Newtonian toys. No outside review of K3's work is mentioned.
    steps:
      - say: >-
          Nobody knows just how matter behaves inside a neutron star. Each guess, called an equation of state, changes how hard the star is to spin up.
        do: guesses
      - say: >-
          Yet plot that against how easily tides deform the star, scale both by its mass, and these toy curves fall on one line.
          This is one of the I-Love-Q relations.
        do: collapse
      - say: K3 was asked to reproduce them. It compared over {papers} papers, and wrote code that covers over {equations} equations of state.
        do: read_papers
      - say: That took about {hours} hours. The authors put an experienced researcher at one to two weeks, without saying how they know.
        do: compare_time
        evidence: reported
      - say: >-
          K3 also flagged inconsistencies in published formulas. But that check was its own.
          The report does not name the formulas, and mentions no outside review.
        do:
          - cross_check
          - {action: limit, at: The report does}
        evidence: illustrative
  - id: case-knowledge-work
    title: Counting the work does not check it
    scene: CaseKnowledgeWork
    concepts: [evaluation-limitations]
    evidence: illustrative
    boundary: The counts are the report's. The charts and the error are made up.
    steps:
      - say: For a website on {industry_years} years of the AI chip industry, K3 worked from {industry_reports} quarterly reports and {industry_pdfs} PDFs.
        do: gather
      - say: It ran over {industry_searches:,} web searches, and revised its work over {industry_revisions} times.
        do: digest
      - say: >-
          In a second job, it analysed {wave_events} gravitational-wave events, with more than {wave_subagents} subagents working at once.
          Their results merged into {wave_charts} charts, two tables and a review of the literature.
        do:
          - fan_out
          - {action: fan_in, at: Their results}
      - say: Now suppose that {misreading} subagents misread their numbers, and doubled them. The chart would grow a tail that is not real.
        do: misread
      - say: >-
          And every count would stay the same. Counts measure effort, not accuracy.
          Nothing says that such an error happened, but the report describes no check that would catch one.
        do: same_counts
  - id: case-video
    title: Six successes, with very different checks
    scene: CaseVideo
    concepts: [agentic-environments, case-study-method]
    evidence: illustrative
    boundary: The ordering is our reading. Even the best check gives no success rate.
    steps:
      - say: In the last case, K3 made an animated explainer, and edited its own teaser from {clips} clips and a soundtrack.
        do: footage
      - say: >-
          Editing is an agent's loop. Act, by choosing footage. Then observe the result. These cuts miss the beat by up to {worst} frames.
          So revise, until each one lands.
        do:
          - rough_cut
          - {action: listen, at: Then observe}
          - {action: trim, at: So revise}
      - say: The authors equate the teaser to one or two days of an editor's work, but give no measure of its quality.
        do: playback
      - say: >-
          Now rank all six cases by their checks. Video and knowledge work report none. The research checked itself.
          The kernels were timed, and the chip simulated. The compiler was matched against a reference.
        do:
          - staircase
          - {action: stand, at: Video and}
          - {action: stand, step: 2, at: The research}
          - {action: stand, step: 3, at: The kernels}
          - {action: stand, step: 4, at: The compiler}
        evidence: derived
      - say: Trust each as far as its check goes, and none as a success rate.
        do: limit
        evidence: derived
