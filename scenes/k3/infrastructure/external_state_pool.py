"""A waiting agent's cache, first dropped and then written back to CPU memory."""

from manim import LEFT, RIGHT, Animation, VGroup, linear

from beatreel.kit import (
    STAGE,
    BeatScene,
    Chip,
    Number,
    Region,
    Role,
    Text,
    Tint,
    action,
    box,
    delayed,
    draw,
    fly,
    hide,
    outline,
    shade,
    show,
    swap,
)
from k3.mechanisms.page_pool import RolloutCache, pages_of
from k3.palette import FAIL, PASS
from k3.parts.memory_bar import WEIGHTS
from k3.parts.page_pool import PagePool, PageTiles, page_legend

AGENTS, SLOTS = "ABC", 12
SHORT, LONG = 3, 5  # blocks of tokens, before and after the others grow


class ExternalStatePool(BeatScene):
    """An evicted prefix is either prefilled again or fetched back, state and entries together."""

    def prepare(self) -> None:
        top, middle, self.foot = STAGE.rows(0.65, 4.05, 0.65, gap=0.17)
        gpu, cpu, self.disk = middle.columns(5.2, 5.2, 1.5, gap=0.5)
        self.seats = top.part((0, 0.66)).columns(1, 1, 1, gap=0.15)
        self.key = top.place(page_legend(), RIGHT)
        self.pools = {"gpu": PagePool(gpu, 3, 4, "GPU"), "cpu": PagePool(cpu, 3, 4, "CPU memory")}
        self.pages = PageTiles(self.pools)
        self.cache = RolloutCache(SLOTS, cpu=0)
        self.statuses = {agent: VGroup() for agent in AGENTS}
        self.scores: list[Number] = []

    def status(self, agent: str, words: str, role: Tint = Role.LINE) -> Animation:
        seat, old = self.seats[AGENTS.index(agent)], self.statuses[agent]
        self.statuses[agent] = seat.place(Chip(f"{agent}: {words}", role, 28, width=seat.width))
        return swap(old, self.statuses[agent], 0.5)

    def start_all(self) -> list[Animation]:
        for agent in AGENTS:
            self.cache.run(agent, SHORT)
        return [self.status(agent, "decoding") for agent in AGENTS]

    def score(self, words: str, role: Tint) -> Number:
        side = self.foot.columns(5.2, 5.2, 1.5, gap=0.5)[len(self.scores)]
        self.scores.append(side.place(Number(0, f"MLA pages redone {words}: {{:.0f}}", role, 32)))
        return self.scores[-1]

    @action
    def fill_gpu(self) -> None:
        """Three agents fill the GPU's pages."""
        self.play(show(self.pools["gpu"], self.key), *self.start_all())
        self.play(self.pages.to(self.cache.layout, 3))

    @action(after="fill_gpu")
    def show_cpu(self) -> None:
        """Training's weights and optimizer state occupy the CPU's memory."""
        self.training = self.training_state(self.pools["cpu"].panel, "weights and\noptimizer state")
        self.play(show(self.pools["cpu"], self.training))

    def training_state(self, area: Region, words: str) -> VGroup:
        block = box(area, shade(WEIGHTS, 0.3), WEIGHTS, radius=0.1)
        return VGroup(
            block, area.place(Text(words, size=36 if area.width > 2 else 24))
        ).set_z_index(2)

    @action(after="fill_gpu")
    def call_tool(self) -> None:
        """The first agent waits, and its pages stay where they are."""
        self.cache.wait("A")
        self.ring = outline(self.pages.of("A"), pad=0.05)
        self.play(self.status("A", "calling a tool", Role.FOCUS), draw(self.ring))

    @action(after="call_tool")
    def grow_others(self) -> None:
        """The other two need more pages, which evicts the one that waits."""
        for agent in AGENTS[1:]:
            self.cache.run(agent, LONG)
        self.play(hide(self.ring), self.pages.to(self.cache.layout, 3))

    def make_room(self) -> None:
        self.cache.release("C")
        self.play(self.status("C", "finished"), self.pages.to(self.cache.layout, 0.7))
        self.cache.run("A", SHORT)

    @action(after="grow_others")
    def prefill_again(self) -> None:
        """The agent returns to nothing, and computes each block anew."""
        self.make_room()
        count = self.score("with no pool", FAIL)
        self.play(self.status("A", "prefilling", FAIL), show(count))
        self.play(self.pages.to(self.cache.layout, 3), count.to(self.cache.redone, 3, linear))
        self.ring = VGroup(*(outline(tile, role=FAIL, pad=0.03) for tile in self.pages.of("A")))
        self.play(draw(self.ring, run_time=0.5))

    @action(after=("show_cpu", "prefill_again"))
    def clear_cpu(self) -> None:
        """The training state moves to disk, and the same story starts again."""
        head, area = self.disk.rows(0.45, 3.6, gap=0)
        self.on_disk = self.training_state(area, "training\nstate")
        self.play(show(head.place(Text("NVMe", size=28, bold=True), LEFT), box(area), run_time=0.4))
        self.play(fly(self.training, self.on_disk, keep=False, run_time=1.8))
        self.cache = RolloutCache(SLOTS, cpu=SLOTS)
        self.play(hide(self.ring), *self.start_all(), self.pages.to(self.cache.layout))

    @action(after="clear_cpu")
    def prefetch(self) -> None:
        """The pages come back before the agent needs them."""
        self.make_room()
        count = self.score("with the pool", PASS).set_value(self.cache.redone)
        self.play(self.pages.to(self.cache.layout, 2.4))
        self.play(self.status("A", "decoding", PASS), show(count))

    @action(after="clear_cpu")
    def point_at_state(self) -> None:
        """Ring the KDA state that travelled with its entries."""
        ring = outline(self.pages.tiles[pages_of("A", 0)[0]], pad=0.05)
        self.play(draw(ring))
        self.play(delayed(1, hide(ring)))

    @action(after="prefetch")
    def resume_training(self) -> None:
        """The rollout ends, and the training state returns."""
        self.play(*(self.status(a, "finished") for a in AGENTS[:2]), self.pages.to({}))
        self.play(fly(self.on_disk, self.training, keep=False, run_time=1.8))
