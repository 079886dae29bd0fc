// Elements are built from nodes and strings, never from markup, so an author's text stays text.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const drawn = new Map();

/** Whether `value` differs from the last one given under `name`. Redrawing would lose the focus. */
export function changed(name, value) {
  const text = JSON.stringify(value);
  const differs = drawn.get(name) !== text;
  drawn.set(name, text);
  return differs;
}
