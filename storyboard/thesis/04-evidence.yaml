schema: 1
title: Learn what each surface can establish
sections: ['1']
concepts: [provenance, evaluation-limitations]
beats:
  - id: evidence-kinds
    title: Ask how far away the evidence is
    scene: EvidenceKinds
    concepts: [provenance]
    evidence: illustrative
    boundary: A tag says where a picture came from. No miniature shows how the real model behaves.
    steps:
      - say: Which of the report's claims could you check yourself? To show that K3's activation function never passes {cap}, you need only a pencil.
        do:
          - stand
          - {action: prove, at: To show}
        cites: report §2.3
      - say: To count the experts in a layer, you can open the released weights.
        do: count
      - say: A benchmark score is further off. You must rerun the test. Change one setting, and the score moves. So ask who ran it, and how. That is its provenance.
        do:
          - rerun
          - {action: change_setting, at: Change one}
          - {action: name_provenance, at: So ask}
        cites: report §6.1.3
      - say: And the training curves come from runs that only the authors have seen. There, you take their word.
        do: trust
        cites: report §3.2
      - say: So each of our pictures carries a tag, in the top corner. Reported means that the report states it.
        do:
          - point_to_tag
          - {action: report, at: Reported means}
        evidence: reported
      - say: Derived means that we did arithmetic on its figures, such as this share of a layer's routed experts.
        do: derive
        evidence: derived
      - say: A miniature really computes the mechanism, at a size that you can follow.
        do: shrink
        evidence: miniature
      - say: And an illustration only sketches an idea, so like a miniature, it is no measurement of K3.
        do: sketch
  - id: learning-route
    title: Five courses, each idea after those it needs
    scene: LearningRoute
    concepts: [evaluation-limitations]
    evidence: illustrative
    boundary: The courses explain the report. They cannot supply what it leaves out.
    steps:
      - say: >-
          No idea in this report stands alone. Kimi Delta Attention rests on fast weights, a memory that tokens edit.
          And those rest on the attention you already know.
        do:
          - pick
          - {action: descend, at: rests on fast}
          - {action: descend, at: And those}
        cites: our learning map
      - say: Do that for every idea, and you get a map of {concepts} ideas, with the foundations at the bottom.
        do: unfold
        cites: our learning map
      - say: >-
          We cross it in five courses. Architecture follows one token through every layer of the model.
          Pretraining fills that model with knowledge, from text and images. Post-training rewards good attempts, and turns it into an agent.
        do:
          - make_room
          - {action: visit, at: Architecture follows}
          - {action: visit, at: Pretraining fills}
          - {action: visit, at: Post-training rewards}
        cites: our learning map
      - say: Infrastructure makes all of that run on real machines. And evaluation asks what the scores really support.
        do:
          - visit
          - {action: visit, at: And evaluation}
        cites: our learning map
      - say: >-
          Each course also reaches an edge. The report does not isolate what each part is worth.
          It leaves out the size of the data, the total compute, and the cluster. Its scores have no error bars.
        do:
          - survey
          - {action: reach_edge, courses: 1, at: The report does}
          - {action: reach_edge, courses: 3, at: It leaves out}
          - {action: reach_edge, courses: 1, at: Its scores}
        cites: our learning map
      - say: We will mark those gaps as we meet them. The route begins with the architecture, and a single token.
        do: [{action: set_out, at: The route begins}]
        cites: our learning map
