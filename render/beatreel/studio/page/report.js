// How the render is going, why it failed, and what `check` found.

import { byId, changed, make } from "./dom.js";

export function drawReport(beat, problems) {
  const { state = "", activity, video, findings, failure = problems } = beat ?? {};
  const status = activity ? `${activity.stage}…` : state;
  if (changed("status", status)) byId("status").textContent = status;
  byId("status").dataset.state = state;

  const progress = byId("progress");
  progress.hidden = state !== "rendering";
  if (activity?.length) progress.value = activity.seconds / activity.length;
  else progress.removeAttribute("value");
  byId("blank").textContent = state === "rendering" ? "Rendering…" : "No video yet";

  if (changed("failure", [failure, Boolean(video)])) {
    const [heading, list] = byId("failure").children;
    heading.textContent = video
      ? "This save did not render. The player has the last good video."
      : "This cannot be rendered yet.";
    list.replaceChildren(...failure.map(item));
    byId("failure").hidden = !failure.length;
  }

  // Mistakes elsewhere in the project are listed too, since a save may have caused them.
  const shown = new Set(failure.map((finding) => JSON.stringify(finding)));
  const listed = [...(findings ?? []), ...problems].filter((finding) => {
    const text = JSON.stringify(finding);
    return !shown.has(text) && shown.add(text);
  });
  if (changed("findings", listed)) byId("findings").replaceChildren(...listed.map(item));
  const verdict = findings ? "Nothing to fix in this beat." : "Runs when the video is ready.";
  byId("verdict").textContent = findings?.length ? "" : verdict;
}

function item({ where, rule, message, warning }) {
  const kind = warning ? "warning" : "error";
  const label = make("small", {}, `${kind} · ${rule}`);
  const [summary, ...trace] = message.split("\n");
  const detail = trace.length ? [make("pre", { tabIndex: 0 }, trace.join("\n"))] : [];
  const text = make("p", {}, summary);
  return make("li", { className: kind }, make("code", {}, where), label, text, ...detail);
}
