schema: 1
title: Vision joins text as one token stream
sections: ['2.4']
concepts: [vision-transformer]
beats:
  - id: vision-stream
    title: Vision joins text as one token stream
    scene: Draft
    draft: true
    params:
      concepts:
        - name: Vision Transformer patchification
          formula: patches(image) → projection → visual tokens
    steps:
      - say: Vision Transformer patchification. A picture is cut into a grid of squares, and each square becomes a vector.
        do: {action: introduce, concept: 1}
