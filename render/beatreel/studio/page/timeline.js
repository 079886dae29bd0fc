// Steps and cues along the beat, and the readouts under them.

import { byId, make } from "./dom.js";

const timeline = byId("timeline");

export function enableScrubbing(player) {
  const scrub = ({ clientX, pointerId }) => {
    if (!player.film || !timeline.hasPointerCapture(pointerId)) return;
    const { left, width } = timeline.getBoundingClientRect();
    player.seek(Math.floor(((clientX - left) / width) * player.film.frames));
  };
  timeline.addEventListener("pointermove", scrub);
  timeline.addEventListener("pointerdown", (event) => {
    timeline.setPointerCapture(event.pointerId);
    scrub(event);
  });
}

export function drawTimeline(player) {
  const { steps, frames } = player.film ?? { steps: [], frames: 1 };
  const block = (label, title, start, end) => {
    const element = make("span", { title }, make("span", {}, label));
    element.style.left = `${(100 * start) / frames}%`;
    element.style.width = `${(100 * (end - start)) / frames}%`;
    return element;
  };
  const cues = steps.flatMap((step) => step.cues);
  byId("steps").replaceChildren(
    ...steps.map((_, index) => block(index + 1, `Step ${index + 1}`, ...player.span(index))),
  );
  byId("cues").replaceChildren(
    ...cues.map(({ action, start, frames }) => block(action, action, start, start + frames)),
  );
  timeline.ariaValueMax = frames - 1;
  timeline.ariaDisabled = byId("transport").disabled = !player.film;
}

export function movePlayhead({ film, frame, place }) {
  const clock = (at) => {
    const tenths = film ? Math.floor((10 * at) / film.fps) : 0;
    return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
  };
  const cues = film?.steps.flatMap((step) => step.cues) ?? [];
  const cue = cues.findLastIndex(({ start }) => start <= frame);
  const mark = (id, now) =>
    [...byId(id).children].forEach((block, index) => block.classList.toggle("now", index === now));
  mark("steps", place.step);
  mark("cues", cue);
  byId("playhead").style.left = `${film ? (100 * (frame + 0.5)) / film.frames : 0}%`;
  byId("clock").textContent = `${clock(frame)} / ${clock(film?.frames)}`;
  byId("frame").textContent = film ? `frame ${frame}` : "";
  byId("cue").textContent = cues[cue]?.action ?? "";
  timeline.ariaValueNow = frame;
  timeline.ariaValueText = `Step ${place.step + 1}, frame ${frame}`;
}
