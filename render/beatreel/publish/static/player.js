// Plays a list of reels ({src, start, cues}) in one <video>, on one clock, with captions.
// These are classic scripts, because a page at a file: URL cannot load modules.
"use strict";

const pageData = JSON.parse(document.getElementById("page.data").textContent);

/** The index of the last of `items` that has started at `time`, or -1. */
function indexAt(items, time) {
  // A video reports a time a little short of the one it was sent to.
  return items.findLastIndex((item) => item.start <= time + 0.02);
}

class Player {
  #reels;
  #wanted = null; // the place in the reel to go to, once it can be reached
  #loading = true;
  #copy = null;

  constructor(video, reels) {
    this.video = video;
    this.#reels = reels;
    this.captions = video.addTextTrack("captions", "English", "en");
    this.captions.mode = "showing";
    this.#use(reels[0]);
    video.addEventListener("loadedmetadata", () => this.#loaded());
    video.addEventListener("ended", () => {
      const next = reels[reels.indexOf(this.reel) + 1];
      if (next) this.seek(next.start, true);
    });
    if (video.readyState) this.#loaded();
  }

  get time() {
    return this.reel.start + (this.#wanted ?? this.video.currentTime);
  }

  seek(time, play = !this.video.paused) {
    const reel = this.#reels[Math.max(indexAt(this.#reels, time), 0)];
    this.#wanted = Math.max(time - reel.start, 0);
    if (reel !== this.reel) {
      this.#use(reel);
      this.#load(reel.src);
    } else if (!this.#loading) {
      this.#arrive();
    }
    if (play) this.play();
    this.video.dispatchEvent(new Event("timeupdate"));
  }

  play() {
    // A browser may refuse until the viewer has clicked. The video then stays paused.
    this.video.play().catch(() => {});
  }

  #use(reel) {
    this.reel = reel;
    const mode = this.captions.mode;
    this.captions.mode = "hidden"; // a disabled track does not list its cues
    for (const cue of [...this.captions.cues]) this.captions.removeCue(cue);
    for (const [start, end, text] of reel.cues) {
      const literal = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
      this.captions.addCue(new VTTCue(start, end, literal));
    }
    this.captions.mode = mode;
  }

  #load(src) {
    this.#loading = true;
    this.video.defaultPlaybackRate = this.video.playbackRate;
    this.video.src = src;
  }

  async #loaded() {
    const { video, reel } = this;
    const seekable = video.seekable.length > 0 && video.seekable.end(0) > 0;
    if (!seekable && video.currentSrc.startsWith("http")) {
      // The host serves no byte ranges, so only a whole copy can be sought in.
      const whole = await fetch(reel.src).then((reply) => reply.blob(), () => null);
      if (reel !== this.reel) return;
      if (whole) {
        const playing = !video.paused;
        this.#wanted ??= video.currentTime || null;
        URL.revokeObjectURL(this.#copy);
        this.#load((this.#copy = URL.createObjectURL(whole)));
        if (playing) this.play();
        return;
      }
    }
    this.#loading = false;
    this.#arrive();
  }

  #arrive() {
    if (this.#wanted !== null) this.video.currentTime = this.#wanted;
    this.#wanted = null;
  }
}
