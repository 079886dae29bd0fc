"""Playing a beat in time with its speech."""

from beatreel.kit.scene import BeatScene
from beatreel.stage.binding import Binding
from beatreel.stage.jobs import Performance, ScriptCue
from beatreel.stage.overlay import Overlay
from beatreel.stage.player import Player, Screen
from beatreel.stage.runner import Runner
from beatreel.storyboard.model import Step
from beatreel.timeline import Speech, TimedCue, TimedStep, shifted

LEAD_IN = 0.4
STEP_PAUSE = 0.6  # after a step's speech
SETTLE = 0.2  # after a step's last action
FINAL_HOLD = 0.8
# How far an action's own pace may bend to fit its words.
QUICKEST, SLOWEST = 0.7, 1.6
_READING_SPEED = 3.6  # words a second
_LONGEST_READ = 5.5


class Audience(Screen):
    """A screen that also follows the steps."""

    def step_begins(self, step: int, frame: int) -> None:
        """Called at or before the step's first frame."""

    def action_begins(self, step: int, position: int, late_by: float) -> None:
        """Called before each action."""

    def action_ends(self, step: int, position: int, player: Player) -> None:
        """Called when the picture is at rest after an action."""

    def step_ends(self, step: int, player: Player) -> None:
        """Called before the next step starts."""


class Director(Runner):
    def __init__(
        self, binding: Binding, performance: Performance, player: Player, audience: Audience
    ) -> None:
        super().__init__(binding)
        self.performance, self.player, self.audience = performance, player, audience
        self.timed_steps: list[TimedStep] = []
        self._deadline = 0.0
        self._overlay: Overlay | None = None
        self._boundary_shown = 0.0

    def time_left(self) -> float:
        return max(self._deadline - self.player.time, 0.5)

    def conduct(self, scene: BeatScene) -> None:
        beat, player = self.binding.beat, self.player
        if heading := self.performance.assignment.heading:
            self._overlay = Overlay(beat, heading)
            player.overlay, player.update_overlay = self._overlay.parts, self._overlay.update
            self._overlay.show_evidence(beat.steps[0] if beat.steps else Step(), 0)
        self.prepare(scene)
        player.wait_until(LEAD_IN)
        for index, speech in enumerate(self.performance.speeches):
            self._step(scene, index, speech)
        reading = min(1 + len(beat.boundary.split()) / _READING_SPEED, _LONGEST_READ)
        player.wait_until(max(player.time + FINAL_HOLD, self._boundary_shown + reading))

    def narrate_plain_scene(self) -> None:
        """Play a plain Manim scene, while its steps are spoken one after another."""
        player, start = self.player, 0.0
        for index, speech in enumerate(self.performance.speeches):
            end = start + speech.seconds + STEP_PAUSE
            self._record(speech, round(start * player.fps), round(end * player.fps))
            self.audience.step_begins(index, round(start * player.fps))
            start = end
        player.run()
        player.hold_until(max(start, player.time + FINAL_HOLD))
        self.audience.step_ends(max(len(self.timed_steps) - 1, 0), player)

    def _step(self, scene: BeatScene, index: int, speech: Speech) -> None:
        beat, player = self.binding.beat, self.player
        first_frame, cues = player.frame, self.performance.script.steps[index].cues
        start = first_frame / player.fps
        self.audience.step_begins(index, first_frame)
        closing = bool(beat.boundary) and index == len(beat.steps) - 1
        if self._overlay:
            self._overlay.show_evidence(beat.steps[index], start)
        if closing and speech.words:
            self._show_boundary(start + _last_sentence(speech))
        due = [None if cue.word is None else start + speech.words[cue.word].start for cue in cues]
        timed = []
        for position, time in enumerate(due):
            player.wait_until(time or 0.0)
            following = next((n for n in range(position + 1, len(due)) if due[n]), len(due))
            self._deadline = [*due, start + speech.seconds][following] or 0.0
            player.tempo = self._tempo(cues[position:following]) if speech.words else 1.0
            self.audience.action_begins(index, position, player.time - time if time else 0.0)
            began = player.frame
            self.act(scene, index, position)
            timed.append(TimedCue(began - first_frame, player.frame - began))
            player.tempo = 1.0
            self.audience.action_ends(index, position, player)
        if closing and not speech.words:
            self._show_boundary(player.time)
        player.wait_until(max(start + speech.seconds + STEP_PAUSE, player.time + SETTLE))
        self._record(speech, first_frame, player.frame, tuple(timed))
        self.audience.step_ends(index, player)

    def _tempo(self, cues: tuple[ScriptCue, ...]) -> float:
        """The pace at which these actions would end just before the next cue."""
        if any(cue.seconds is None for cue in cues):
            return 1.0
        natural = sum(cue.seconds or 0.0 for cue in cues)
        return min(max(0.95 * self.time_left() / (natural or 1.0), QUICKEST), SLOWEST)

    def _show_boundary(self, time: float) -> None:
        if self._overlay:
            self._overlay.show_boundary(time)
            self._boundary_shown = time

    def _record(
        self, speech: Speech, first_frame: int, end_frame: int, cues: tuple[TimedCue, ...] = ()
    ) -> None:
        words = shifted(speech.words, first_frame / self.player.fps)
        self.timed_steps.append(TimedStep(first_frame, end_frame - first_frame, words, cues))


def _last_sentence(speech: Speech) -> float:
    pairs = zip(speech.words, speech.words[1:], strict=False)
    return max((b.start for a, b in pairs if a.text.endswith((".", "?", "!"))), default=0.0)
