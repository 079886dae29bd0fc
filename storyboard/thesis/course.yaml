schema: 1
title: The K3 Thesis and Learning Route
thesis: A model can grow before it is trained, and think longer after. Kimi K3 bets that the frontier takes both.
order: 1
label: Thesis
cites: report
