"""Growing a coarse-to-fine graph of topics, with reuse (report §4.2.2)."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

# A stand-in for the web: topics from coarse to fine, and what research on each turns up.
LEVELS = (
    ("deep learning", "hardware"),
    ("optimisers", "attention", "GPUs", "compilers"),
    ("momentum", "positions", "fast attention", "GPU kernel"),
    ("Muon", "RoPE", "online softmax", "tiling", "fusion"),
)
GRAIN = {topic: level for level, topics in enumerate(LEVELS) for topic in topics}
RESEARCH = {
    "deep learning": ("optimisers", "attention"),
    "hardware": ("GPUs",),
    "optimisers": ("momentum",),
    "attention": ("positions", "fast attention"),
    "GPUs": ("fast attention", "GPU kernel"),
    "momentum": ("Muon",),
    "positions": ("RoPE",),
    "fast attention": ("online softmax", "tiling"),
    "GPU kernel": ("tiling", "fusion", "compilers"),
}


class Finding(NamedTuple):
    agent: str
    topic: str
    reused: bool
    edge: tuple[str, str]  # coarse, then fine


def grow_graph(
    seeds: Sequence[str], research: Mapping[str, Sequence[str]], grain: Mapping[str, int]
) -> list[Finding]:
    """Give each new node an agent, until no research turns up anything new."""
    known, waiting, findings = set(seeds), deque(seeds), []
    while waiting:
        agent = waiting.popleft()
        for topic in research.get(agent, ()):
            coarse, fine = sorted((agent, topic), key=grain.__getitem__)
            findings.append(Finding(agent, topic, topic in known, (coarse, fine)))
            if topic not in known:
                known.add(topic)
                waiting.append(topic)
    return findings


def lineage(findings: Sequence[Finding], topics: Iterable[str]) -> set[str]:
    """The topics and all their ancestors."""
    found = set(topics)
    while parents := {f.edge[0] for f in findings if f.edge[1] in found} - found:
        found |= parents
    return found
