// Keeps a viewer's progress in their browser.
"use strict";

const store = {
  key: `beatreel:${location.pathname}`,

  // A private window or a sandboxed frame may refuse storage. Progress then lasts for the visit.
  load() {
    try {
      return JSON.parse(localStorage.getItem(this.key)) ?? {};
    } catch {
      return {};
    }
  },

  save({ place, watched }) {
    try {
      localStorage.setItem(this.key, JSON.stringify({ place, watched }));
    } catch {}
  },

  close() {},
};
