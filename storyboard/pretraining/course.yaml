schema: 1
title: Pretraining the Foundation — From Corpus to One Million Tokens
thesis: An untrained network knows nothing. What it becomes depends on its data, its budget, its recipe, and how far it reads.
order: 3
label: Pretraining
cites: report
