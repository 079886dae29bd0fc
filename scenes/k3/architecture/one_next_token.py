"""After the forward pass: the prediction, and what the next pass changes."""

import numpy as np
from manim import LEFT, UP, VGroup

from beatreel.kit import (
    Bars,
    Chip,
    Grid,
    Heatmap,
    Math,
    Region,
    Role,
    Text,
    action,
    clear,
    column,
    delayed,
    draw,
    fly,
    hide,
    lattice,
    link,
    move,
    outline,
    recolor,
    show,
    span,
    stagger,
    swap,
    travel,
)
from k3.architecture.forward_pass import CHANGED_WORD, COLOUR_LIMIT, WORK, ForwardPass
from k3.mechanisms.basics import rms_norm
from k3.palette import KDA, MLA, PROJECTION, SELECTED

CANDIDATES = ("mat", "sea", "roof", "the", "on")


class OneNextToken(ForwardPass):
    """Each part reads the earlier outputs, does its work, and adds one more."""

    def chances(self, words: list[str]) -> list[float]:
        """The probability of each candidate, and then of all other words."""
        predicted = self.model.predict(words)
        named = [float(predicted[self.model.vocabulary.index(word)]) for word in CANDIDATES]
        return [*named, 1 - sum(named)]

    @action(after="last_experts")
    def predict(self) -> None:
        """The final read becomes a probability for each word."""
        chances = self.chances(self.prompt)
        area = WORK.part((0.51, 1), (0, 0.88))
        self.bars = Bars(
            area,
            np.zeros(len(chances)),
            [*CANDIDATES, "others"],
            SELECTED,
            top=1,
            horizontal=True,
            form="{:.0%}",
            size=32,
        )
        self.read(1.8)
        self.play(show(self.bars, self.title("next token", SELECTED)))
        self.play(*(fly(self.input, bar.label) for bar in self.bars.bars))
        self.play(self.bars.to(chances, run_time=1.8))
        self.publish(word=CANDIDATES[int(np.argmax(chances))], chance=max(chances))

    @action(after="predict")
    def change_word(self) -> None:
        """Change one early word, and watch the change climb the sources."""
        read = self.model.run(self.other_prompt).reads[-1][-1]
        chances = self.chances(self.other_prompt)
        old = self.tokens[CHANGED_WORD]
        new = Chip(self.other_prompt[CHANGED_WORD], SELECTED, 36, width=1.4).move_to(old)
        ring = outline(self.names[0], self.shelf[0], role=Role.TEXT, pad=0.04)
        self.play(hide(old, shift=UP * 0.2), show(new, shift=UP * 0.4))
        self.tokens.submobjects[CHANGED_WORD] = new
        self.play(draw(ring))
        self.wait(1)
        changes = [
            strip.to_values(values) for strip, values in zip(self.shelf, read.sources, strict=True)
        ]
        self.play(
            stagger(*changes, lag=0.3, run_time=3),
            move(ring, by=self.slots[-1].center - self.slots[0].center, run_time=3),
        )
        self.play(
            hide(ring),
            swap(self.paths, self.draw_paths(read.weights)),
            self.input.to_values(read.mixed),
        )
        self.play(self.bars.to(chances, run_time=1.8))
        self.choice = int(np.argmax(chances))
        self.publish(
            old_word=self.prompt[CHANGED_WORD],
            new_word=self.other_prompt[CHANGED_WORD],
            choice=CANDIDATES[self.choice],
        )

    @action(after="change_word")
    def append(self) -> None:
        """The choice joins the sequence; the memories are edited, and the cache grows."""
        word = CANDIDATES[self.choice]
        trace = self.model.run([*self.other_prompt, word])
        chosen = Chip(word, SELECTED, 36, width=1.4).move_to(self.tokens[-1])
        self.play(
            hide(self.tokens[-1]),
            fly(self.bars.bar(self.choice).label, chosen, run_time=1.3),
            recolor(*(self.tokens[i].box for i in (CHANGED_WORD, -2)), stroke=Role.LINE, width=2.2),
        )
        self.tokens.submobjects[-1] = chosen
        *fixed, growing = WORK.columns(*[1] * (self.kda_layers + 1), gap=0.3)
        memories = VGroup(
            *(
                Grid(states[-2], KDA, side=0.62, form=None, limit=np.abs(states).max()).move_to(
                    area.at(0.5, 0.55)
                )
                for states, area in zip(trace.states, fixed, strict=True)
            )
        )
        rows = lattice(growing.part(up=(0.22, 0.95)), len(trace.cache), 1)
        cache = VGroup(
            *(self.latent(entry).move_to(at) for entry, at in zip(trace.cache, rows, strict=True))
        )
        low = WORK.at(0, 0.2)[1]
        notes = [
            span(
                [group.get_left()[0], low, 0],
                [group.get_right()[0], low, 0],
                Text(words, role),
                role=role,
            )
            for group, words, role in (
                (memories, "KDA memories: same size", KDA),
                (cache, "MLA: one more", MLA),
            )
        ]
        self.play(clear(self.tokens))
        self.play(show(memories, cache[:-1]))
        for memory, states in zip(memories, trace.states, strict=True):
            path = link(chosen, memory, vertical=True)
            self.play(
                travel(path, mark=chosen, run_time=0.8),
                delayed(0.6, memory.to(states[-1], run_time=0.5)),
            )
        self.play(show(notes[0]), fly(chosen, cache[-1], arc=0.3, run_time=1.3))
        self.play(show(notes[1]))

    @action(after="append")
    def fixed_weights(self) -> None:
        """The query, key and value matrices, which a forward pass only reads."""
        layer = self.model.kda[0]
        areas = WORK.part((0.12, 0.88), (0.12, 0.88)).rows(1, 1, 1, gap=0.25)
        matrices = [
            Heatmap(a, w, limit=0.5)
            for a, w in zip(areas, (layer.q, layer.k, layer.v), strict=True)
        ]
        names = [
            Math(f"W_{n}", PROJECTION, 44).next_to(m, LEFT, 0.3)
            for n, m in zip("qkv", matrices, strict=True)
        ]
        note = Text("set in training, only read here", PROJECTION).move_to(WORK.at(0.5, 0.04))
        self.play(clear(self.tokens))
        self.play(show(*matrices, *names, note, lag=0.5, run_time=1.5))
        trace = self.model.run([*self.other_prompt, CANDIDATES[self.choice]])
        x = rms_norm(trace.embeddings[-1])
        strip = Heatmap(
            Region(areas[0].left, areas[0].right, WORK.top - 0.1, WORK.top + 0.2),
            x,
            limit=COLOUR_LIMIT,
        )
        self.play(fly(self.tokens[-1], strip), show(Math("x", size=44).next_to(strip, LEFT, 0.4)))
        for area, weights, matrix in zip(areas, (layer.q, layer.k, layer.v), matrices, strict=True):
            result = Heatmap(
                Region(area.right + 0.5, area.right + 1.1, area.bottom, area.top),
                column(weights @ x),
                limit=COLOUR_LIMIT,
            )
            self.play(fly(strip, matrix))
            self.play(fly(matrix, result))
