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
      - say: Here the model must write a kernel, a small program that many GPU threads run at once. It should double each number, add one, and clip at zero.
        do: pose_task
      - say: Its first try makes three trips from memory and back. This bar, a profile, shows that most of the time goes on moving data.
        do: plain
      - say: >-
          The reward depends on speed, measured against code written by a human expert.
          Fuse the steps into one trip, and it matches the expert, which earns {reward}.
        do:
          - score
          - pay
          - {action: fuse, at: Fuse the steps}
          - pay
      - say: >-
          The reward nears one at the hardware's own limit, called the roofline.
          The model gets closer by working on some numbers while others load.
        do:
          - roofline
          - {action: overlap, at: The model gets}
          - pay
      - say: Skipping the clip is quick too. But the output misses the reference, and that earns zero.
        do: [wrong, pay]
      - say: >-
          The last try seems to beat the hardware, by replaying a stored answer. A fresh input exposes it.
          K3's training penalises such cheats, and its detector grows as new ones appear.
        do:
          - cheat
          - {action: catch, at: A fresh input}
          - {action: pay, at: penalises}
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
          On Wednesday, a review takes Thursday's last free slot.
          The next day, the candidate finds an empty room, and by Friday has gone elsewhere.
        do:
          - wednesday
          - {action: thursday, at: The next day}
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
          An autonomous task gives a goal, tools and a budget, but no procedure. Here the goal is to copy a hidden pricing system.
          The agent can think of {rules} possible rules, each drawn as a line.
        do:
          - pose
          - {action: hypothesise, at: The agent can}
      - say: It asks the price of one hour, and {left} rules survive.
        do: probe
      - say: A second query leaves only {left}.
        do: probe
      - say: It could stop here, and submit the simplest. That passes every case in the public verifier, a checker that gives feedback.
        do: stop_early
      - say: But a hidden verifier holds other cases, and only {passed} of {cases} pass. The reward comes from what was built, and claiming success earns nothing.
        do: hidden_check
      - say: Submissions are limited, so a careful agent first asks where its rules disagree. It finds a price cap, and passes them all.
        do:
          - probe
          - {action: revise, at: and passes}
      - say: >-
          The report plots one real task like this, rebuilding a camera-repair system.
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
      - say: Those checks are mechanical, and K3's also compare the page's structure. For quality, a model judge reads the source, or looks at the page and uses it.
        do: judge
      - say: >-
          Why not trust the pixels alone? Because pasting in a screenshot matches them perfectly.
          Click it, and nothing happens. A faked page scores zero, as does a failed build or a runtime error.
        do:
          - fake
          - {action: expose, at: Click it}
