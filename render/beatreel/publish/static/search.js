// Finds the paragraphs of narration, and the beats, that hold every word typed.
"use strict";

(() => {
  const MOST_SHOWN = 40;
  const form = document.querySelector(".search");
  const [input, panel, list] = ["input", ".results", "ol"].map((s) => form.querySelector(s));

  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
  const countIn = (text, words) => words.filter((word) => fold(text).includes(word)).length;

  function* matches(words) {
    const phrase = words.join(" ");
    const holdsAll = (text) => countIn(text, words) === words.length;
    for (const entry of searchIndex) {
      if (holdsAll(`${entry.title} ${entry.topics}`)) {
        yield { entry, start: 0, text: entry.topics, rank: holdsAll(entry.title) ? 3 : 0 };
      }
      for (const sentences of entry.paragraphs) {
        if (!holdsAll(sentences.map(([, text]) => text).join(" "))) continue;
        const [start, text] = sentences.reduce((best, next) =>
          countIn(next[1], words) > countIn(best[1], words) ? next : best,
        );
        yield { entry, start, text, rank: fold(text).includes(phrase) ? 2 : 1 };
      }
    }
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  const marked = (text, words) =>
    text.split(/(\s+)/).map((part) => (countIn(part, words) ? element("mark", {}, part) : part));

  function row({ entry, start, text }, words) {
    const { root, course } = form.dataset;
    const page = entry.course === course ? "" : `${root}${encodeURIComponent(entry.course)}/index.html`;
    const link = element(
      "a",
      { href: `${page}#${encodeURIComponent(entry.beat)}/${start}` },
      element("span", { className: "eyebrow" }, entry.label),
      element("strong", {}, ...marked(entry.title, words)),
      element("span", {}, ...marked(text, words)),
    );
    return element("li", {}, link);
  }

  function show() {
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    const found = words.length ? [...matches(words)].sort((a, b) => b.rank - a.rank) : [];
    list.replaceChildren(...found.slice(0, MOST_SHOWN).map((match) => row(match, words)));
    let count = `${found.length || "No"} ${found.length === 1 ? "match" : "matches"}`;
    if (found.length > MOST_SHOWN) count += `. These are the best ${MOST_SHOWN}.`;
    for (const line of form.querySelectorAll(".count, [role=status]")) {
      line.textContent = words.length ? count : "";
    }
    panel.hidden = !words.length;
  }

  input.oninput = input.onfocus = show;
  form.onsubmit = (event) => {
    event.preventDefault();
    list.querySelector("a")?.click();
  };
  form.onkeydown = (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) {
      event.preventDefault();
      stops[stops.indexOf(event.target) + by]?.focus();
    } else if (event.key === "Escape") {
      input.focus();
      panel.hidden = true;
    }
  };
  list.onclick = () => {
    panel.hidden = true;
    document.querySelector("video")?.focus();
  };
  for (const type of ["focusin", "pointerdown"]) {
    document.addEventListener(type, (event) => {
      if (!form.contains(event.target)) panel.hidden = true;
    });
  }
})();
