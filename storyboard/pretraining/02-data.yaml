schema: 1
title: Tokens are designed before they are counted
sections: ['3.1']
concepts: [data-curation, data-filtering, deduplication, data-mixtures, multimodal-data]
beats:
  - id: corpus-domains
    title: Each kind of data needs its own care
    scene: CorpusDomains
    concepts: [data-curation, multimodal-data]
    evidence: illustrative
    boundary: The categories are the report's. Sources, sizes and proportions are not disclosed.
    steps:
      - say: Training data arrives as a heap, with prose, programs and pictures all mixed together.
        do: pour
      - say: K3's text falls into {domains} domains. Web text, code, knowledge, and mathematics.
        do: sort_text
      - say: Why keep them apart? Try one cleaning rule on all four, and drop any page that is more than {symbol_limit:.0%} symbols.
        do:
          - open_samples
          - {action: count_symbols, at: and drop any page}
        evidence: miniature
      - say: Prose passes easily. But good code and good algebra are thrown away, because clean looks different in each domain.
        do:
          - judge
          - {action: judge, passing: false, at: But good code}
        evidence: miniature
      - say: >-
          The visual data has {kinds} kinds. Images with captions. Images interleaved with text. OCR, which is reading print.
          Perception, such as finding an object. Video. And code, paired with what it draws.
        do: sort_vision
      - say: All of it becomes one stream of tokens. The report names the ingredients but not the amounts, so any of these mixtures would fit.
        do:
          - feed
          - {action: remix, at: The report names}
  - id: quality-filter
    title: A stricter filter also loses good text
    scene: QualityFilter
    concepts: [data-filtering, data-curation]
    evidence: illustrative
    boundary: These scores are invented. K3's classifiers and thresholds are not published.
    steps:
      - say: Much of what is collected is not worth learning. K3's team filters each domain with fixed rules. Our example rule drops empty pages.
        do: apply_rules
      - say: They also use classifiers, which are models that score each document for quality. Line up {documents} invented documents by that score.
        do: score
      - say: Junk tends to score low, and familiar, polished writing scores high. But good text of an unusual kind can land in between.
        do:
          - {action: reveal, kind: junk}
          - {action: reveal, kind: familiar, at: and familiar}
          - {action: reveal, kind: unusual, at: But good text}
      - say: Now keep only what clears a threshold. At {threshold}, just {junk_kept} junk pages remain, and nothing good is lost.
        do:
          - set_threshold
          - {action: sweep, to: 0.35}
      - say: Push on to {threshold}, and the junk is all gone. So are {unusual_lost} of the {unusual} unusual documents. The corpus got cleaner, and narrower.
        do:
          - {action: sweep, to: 0.55}
          - {action: mourn, at: So are}
      - say: Wherever the two kinds overlap, a threshold must either let junk in, or shut good text out.
        do: {action: sweep, to: 0.4}
  - id: deduplication
    title: Copies reweight the corpus
    scene: Deduplication
    concepts: [deduplication]
    sections: ['3.1', '3.4']
    evidence: miniature
    boundary: Shingling is a standard method. The report names no matching algorithm or threshold for text.
    steps:
      - say: The web repeats itself. Of these {pages} pages, {ferries} are much the same ferry notice, so it takes most of the training.
        do: crawl
      - say: A hash turns each page into a short fingerprint. Exact copies get the same one, so keep the first and drop the rest.
        do:
          - hash_pages
          - {action: drop_exact, at: so keep the first}
      - say: But change one word, and the hash is completely different. So cut each page into shingles, overlapping pairs of words.
        do:
          - compare
          - {action: shingle, at: So cut each page}
      - say: These two pages share {shared} shingles, out of {either} distinct ones. That is an overlap of {overlap:.2f}.
        do: measure
      - say: Compare every page with the first, and treat anything from {threshold} up as a copy. The ferry falls to {ferry_share:.0%}, and every other topic gains.
        do:
          - score_pages
          - {action: drop_near, at: The ferry falls}
      - say: K3's team removes duplicates in every text domain. That needs care, because a near copy can hold a new fact. We just lost the only page about a ferry at ten.
        do:
          - close_ranks
          - {action: recall_variant, at: a near copy}
  - id: rephrasing
    title: Repeat the facts, not the wording
    scene: Rephrasing
    concepts: [data-curation]
    evidence: illustrative
    boundary: The scores are from the K2 report, on an early K2 checkpoint. K3 reports no such test.
    steps:
      - say: Good text is scarce, and rereading it invites a model to memorise the wording. So K3's knowledge and mathematics data is rephrased, by the method used for K2.
        do:
          - repeat
          - {action: cut, at: So K3's}
      - say: A language model rewrites the passage in a chosen style, one chunk at a time, each following on from the last.
        do: {action: rewrite, style: story}
      - say: Then it is checked against its source. Our toy check just compares the numbers. The words are new, and the facts still fit.
        do: verify
      - say: Ask for a quiz, and the same facts get another wording. But this version says {claimed} days, where the source said {days}. It fails the check.
        do:
          - {action: rewrite, style: quiz}
          - {action: verify, at: But this version}
      - say: >-
          The K2 report tested this on factual questions. With {passes} passes over the original, the score was {accuracy_1:.1f}.
          Repeating one rewrite gave {accuracy_2:.1f}, and a fresh rewrite each time, {accuracy_3:.1f}.
        do:
          - experiment
          - {action: trial, number: 1, at: passes over}
          - {action: trial, number: 2, at: Repeating one}
          - {action: trial, number: 3, at: and a fresh}
        evidence: reported
        cites: K2 report
      - say: Most of that gain came with the first rewrite. In K2's real run, no corpus was rephrased more than twice.
        do: compare
        evidence: reported
        cites: K2 report
  - id: mixture-weights
    title: Sampling rates decide what gets read
    scene: MixtureWeights
    concepts: [data-mixtures]
    evidence: miniature
    boundary: Sizes and rates are invented. K3's mixture weights are not disclosed.
    steps:
      - say: Domains come in very different sizes. Say we have {web} blocks of web text, but only {maths} of mathematics, and time to train on {budget}.
        do:
          - show_pools
          - {action: show_budget, at: and time to}
      - say: Sample in proportion to size, and the web dominates. Mathematics gets just {maths_drawn} blocks.
        do: {action: sample, mixture: by size}
      - say: So tilt the mixture, by giving each domain its own sampling rate. At {maths_rate:.0%}, every mathematics block gets {maths_passes:.0f} passes, while most of the web goes unread.
        do: {action: sample, mixture: tilted}
      - say: Push that to an extreme, {maths_rate:.0%}, and the same few blocks come round {maths_passes:.0f} times, with nothing new to teach.
        do: {action: sample, mixture: extreme}
      - say: To choose, train a small model on each mixture, and test it on fresh text from all four domains. Here the {best} mixture wins, narrowly.
        do:
          - ablate
          - {action: choose, at: Here the}
      - say: K3's rates were chosen in the same spirit, by trials on small models.
        do: {action: sample, mixture: tilted}
  - id: visual-coordinates
    title: Give a position in pixels, and as a fraction
    scene: VisualCoordinates
    concepts: [multimodal-data]
    evidence: illustrative
    boundary: The report gives the two formats and their aim, but no measurement of what each adds.
    steps:
      - say: To teach a model where something is, you have to write a position down as text. Take this balloon.
        do: find
      - say: One way is to count pixels. In an image {side} wide, the centre of its box is {x:.0f} across, and {y:.0f} down.
        do:
          - in_pixels
          - {action: count_to_centre, at: the centre}
      - say: But images get resized. Shrink this one to {new_side}, and the balloon has new coordinates. The old ones now point at empty sky.
        do:
          - resize
          - {action: miss, at: The old ones}
      - say: So divide by the size of the image. Half way across, and a quarter of the way down, stays true at any resolution.
        do:
          - in_fractions
          - {action: resize, side: 400, at: Half way}
          - {action: resize, side: 896, at: stays true}
      - say: But fractions get rounded. Suppose we keep two decimal places. On an image {largest} wide, about {step:.0f} pixels then share one number.
        do: magnify
      - say: K3 trains on both forms. The aim is to point precisely, whatever the size of the image.
        do:
          - {action: resize, side: 640}
          - {action: resize, side: 896, at: whatever}
  - id: code-and-render
    title: Code is paired with the picture it draws
    scene: CodeAndRender
    concepts: [multimodal-data]
    evidence: miniature
    boundary: The formats are the report's. The amount, token layout and effect of this data are not given.
    steps:
      - say: A caption describes a picture loosely. Source code describes it exactly. Here one line draws the sun, and another draws the sea.
        do: run_code
      - say: Change one number, from {old_x} to {new_x}, and the sun crosses the sky. Every edit gives a new pair, and nobody has to label it.
        do:
          - {action: edit, cx: 20}
      - say: The model sees an image as patches. Of these {patches}, that edit changed exactly {changed}.
        do: cut_patches
      - say: Now lay the code and the patches in one sequence. A model that reads many such pairs can learn which symbols control which pixels.
        do:
          - serialise
          - {action: connect, at: can learn}
      - say: K3 greatly expands this kind of data, with SVG, 3D assets, web pages, games, and CAD drawings.
        do: other_formats
        evidence: reported
      - say: It prepares the model for a useful loop. Write some code, look at what it draws, and revise until the picture is right.
        do:
          - set_goal
          - {action: edit, cx: 9, cy: 6, at: Write some}
          - {action: edit, cx: 12, cy: 11, at: and revise}
        evidence: illustrative
