// The courses, with each beat's state.

import { byId, changed, make } from "./dom.js";

const links = new Map();

export const beatsOf = (courses) => courses.flatMap((c) => c.chapters).flatMap((c) => c.beats);
export const linkTo = (beat) => `#${new URLSearchParams({ beat })}`;

export function drawTree(courses, open) {
  const outline = JSON.stringify(courses, (key, value) => (key === "state" ? undefined : value));
  const rebuilt = changed("outline", outline);
  if (rebuilt) {
    links.clear();
    byId("tree").replaceChildren(...courses.map(course));
  }
  for (const { id, state } of beatsOf(courses)) {
    const link = links.get(id);
    link.dataset.state = link.lastChild.textContent = state;
    link.ariaCurrent = id === open ? "page" : null;
  }
  courses.forEach((each, index) => {
    const beats = beatsOf([each]);
    const current = beats.filter((beat) => beat.state === "current").length;
    const count = byId("tree").children[index].querySelector("small");
    count.textContent = `${current}/${beats.length}`;
    count.title = `${current} of ${beats.length} beats are current`;
  });
  if ((changed("open", open) || rebuilt) && links.has(open)) {
    links.get(open).closest("details").open = true;
    links.get(open).scrollIntoView({ block: "nearest" });
  }
}

function course({ title, chapters }) {
  const summary = make("summary", {}, make("span", {}, title), make("small"));
  return make("details", {}, summary, ...chapters.flatMap(chapter));
}

function chapter({ title, beats }, index) {
  return [make("h2", {}, `${index + 1}. ${title}`), make("ul", {}, ...beats.map(beat))];
}

function beat({ id, title }) {
  links.set(id, make("a", { href: linkTo(id) }, make("span", {}, title), make("small")));
  return make("li", {}, links.get(id));
}
