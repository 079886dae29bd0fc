schema: 1
title: Four environment families, four notions of success
sections: [4.2.4, 4.2.5, 4.2.6, 4.2.7]
concepts: [gpu-kernels, profiling, persistent-state, autonomous-agents, web-development]
beats:
  - id: kernel-reward
    title: A kernel must be right before it is fast
    scene: KernelReward
    sections: [4.2.4]
    concepts: [gpu-kernels, profiling]
    evidence: miniature
    boundary: The report gives 0, 0.5 and 1. The lines between, and this detector, are ours.
    steps:
      - say: A kernel is a small program that many GPU threads run at once. This one doubles, adds one, and clips at zero.
        do: launch
      - say: A profile shows where its time goes. Done as three separate launches, most goes on moving data.
        do: profile
      - say: An expert fuses them into one. Matching the expert earns a reward of {fused}, and slower code earns less here.
        do: fuse
      - say: >-
          The hardware sets a limit, called the roofline. Near it, the reward approaches one.
          Overlap the arithmetic with the loading, and this toy earns {overlapped:.2f}.
        do:
          - roofline
          - {action: overlap, at: Overlap the arithmetic}
      - say: Skipping the clip is quick too. But the output misses the reference, and that earns zero.
        do: wrong
      - say: >-
          This last attempt beats the hardware, by replaying a stored answer. A fresh input exposes it.
          K3's training penalises such cheats, and its detector grows as new ones appear.
        do:
          - cheat
          - {action: catch, at: A fresh input}
  - id: assistant-world
    title: The world remembers Tuesday on Friday
    scene: AssistantWorld
    sections: [4.2.5]
    concepts: [persistent-state]
    evidence: illustrative
    boundary: This week is invented. Mock apps are repeatable, but are not real workplaces.
    steps:
      - say: An assistant has to live with what it did yesterday. So K3 practises in mock mail, chat and note apps, whose state persists over several simulated days.
        do: open_apps
      - say: >-
          On Monday, the agent books a job interview for Thursday morning.
          On Tuesday, the manager says they will be away then. The agent leaves the booking alone.
        do:
          - monday
          - {action: tuesday, at: On Tuesday}
      - say: >-
          On Wednesday, a review takes the last free slot.
          So on Thursday, the candidate finds an empty room, and by Friday has gone elsewhere.
        do:
          - wednesday
          - {action: thursday, at: So on Thursday}
          - {action: friday, at: by Friday}
      - say: Each event is judged, by a rule or by a language model. Here, {passed} of {events} pass.
        do: judge
      - say: >-
          Mock apps can be replayed, so go back to Tuesday, and move the interview.
          Now the review has to wait until Friday. The manager is there on Thursday, and the candidate accepts. One action changed every later day.
        do:
          - rewind
          - {action: replay, at: Now the review}
      - say: K3's episodes link dozens of such events, and can run to thousands of tool calls.
        do: widen
  - id: autonomous-execution
    title: The agent decides when to stop, but not its score
    scene: AutonomousExecution
    sections: [4.2.6]
    concepts: [autonomous-agents]
    evidence: miniature
    boundary: One task, chosen by the authors, is not a success rate.
    steps:
      - say: >-
          An autonomous task gives a goal, tools and a budget, but no procedure. Copy this hidden pricing system.
          The agent can think of {rules} possible rules.
        do:
          - pose
          - {action: hypothesise, at: The agent can}
      - say: It asks the price of one hour, and {left} rules survive.
        do: probe
      - say: A second query leaves only {left}.
        do: probe
      - say: It could stop here, and submit the simplest. A public verifier, there to give feedback, passes every case.
        do: stop_early
      - say: But a hidden verifier holds other cases, and only {passed} of {cases} pass. Saying done earns nothing. The reward comes from the final state.
        do: hidden_check
      - say: A more careful agent asks where its rules disagree. It finds a price cap, and passes them all.
        do:
          - probe
          - {action: revise, at: and passes}
      - say: >-
          The report plots one real task like this, rebuilding a camera-repair system by querying it.
          K3 completes it, and three other models fall short.
        do: reported
        evidence: reported
  - id: web-development
    title: A page has to work when it is clicked
    scene: WebDevelopment
    sections: [4.2.7]
    concepts: [web-development]
    evidence: miniature
    boundary: The judge's score and the equal weights are ours. K3's are not disclosed.
    steps:
      - say: A web task starts from a prompt, and ends in a running site. This one asks for a copy of a shop page.
        do: brief
      - say: >-
          The agent builds a first version. Lay the reference on top, and only {pixels:.0%} of the pixels agree.
          A larger photo and a lower button close most of the gap.
        do:
          - build
          - {action: compare, at: Lay the reference}
          - {action: revise, at: A larger photo}
      - say: Next, a functional test presses the button, and checks that the cart counts up.
        do: click
      - say: Those checks are mechanical. For quality, a model judge reads the source, or looks at the page and uses it.
        do: judge
      - say: >-
          Why not trust the pixels alone? Because pasting in a screenshot matches them perfectly.
          Click it, and nothing happens. A faked page scores zero, as does a failed build or a runtime error.
        do:
          - fake
          - {action: expose, at: Click it}
      - say: The report does not say how the parts are weighted.
