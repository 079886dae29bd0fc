// Keeps a learner's progress in a SCORM 1.2 LMS. Outside one, the page plays and keeps nothing.
"use strict";

function findLms(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if (frame.API) return frame.API;
    } catch {} // a frame of another origin
  }
  return null;
}

/** A CMITimespan. */
function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

const store = {
  lms: findLms(window) ?? findLms(window.top.opener),
  began: Date.now(),
  finished: false,

  load() {
    if (String(this.lms?.LMSInitialize("")) !== "true") {
      this.lms = null;
      return {};
    }
    const status = this.lms.LMSGetValue("cmi.core.lesson_status");
    this.finished = ["completed", "passed"].includes(status);
    return {
      place: String(this.lms.LMSGetValue("cmi.core.lesson_location")),
      watched: String(this.lms.LMSGetValue("cmi.suspend_data")),
    };
  },

  save({ place, watched, complete }) {
    if (!this.lms) return;
    if (!this.finished) {
      this.lms.LMSSetValue("cmi.core.lesson_status", complete ? "completed" : "incomplete");
      this.finished = complete;
    }
    this.lms.LMSSetValue("cmi.core.lesson_location", place);
    this.lms.LMSSetValue("cmi.suspend_data", watched);
    this.lms.LMSSetValue("cmi.core.session_time", timespan(Date.now() - this.began));
    this.lms.LMSSetValue("cmi.core.exit", this.finished ? "" : "suspend");
    this.lms.LMSCommit("");
  },

  close() {
    this.lms?.LMSFinish("");
    this.lms = null;
  },
};
