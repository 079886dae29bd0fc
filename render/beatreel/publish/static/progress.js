// Which parts of a course have been played. What is skipped does not count.
"use strict";

class Progress {
  static SLICES = 2000; // one character each, within the 4,096 that SCORM 1.2 will keep
  static ENOUGH = 0.9;

  constructor(seconds, saved = "") {
    this.seconds = seconds;
    this.slices = Array.from({ length: Progress.SLICES }, (_, n) => Number(saved[n] === "1"));
  }

  /** Count what `video` has played, given where it starts in the course. */
  add(video, start) {
    const { played } = video;
    for (let n = 0; n < played.length; n++) {
      this.slices.fill(1, this.#slice(start + played.start(n)), this.#slice(start + played.end(n)));
    }
  }

  share(start = 0, seconds = this.seconds) {
    const slices = this.slices.slice(this.#slice(start), this.#slice(start + seconds));
    return slices.filter(Boolean).length / (slices.length || 1);
  }

  covers(start, seconds) {
    return this.share(start, seconds) >= Progress.ENOUGH;
  }

  toString() {
    return this.slices.join("");
  }

  #slice(time) {
    return Math.round((time / this.seconds) * Progress.SLICES);
  }
}
