// @ts-check

/** The timeline under the map, which runs through the search and then along the route. */
class Player {
  static PLAY_MILLIS = 7000;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
    this.scrub = byId("scrub", HTMLInputElement);
    this.search = byId("show-search", HTMLInputElement);
    this.button = byId("play");
    this.playing = 0;
    this.button.addEventListener("click", () => (this.playing ? this.pause() : this.play()));
    this.search.addEventListener("change", onChange);
    this.scrub.addEventListener("input", () => {
      this.pause();
      onChange();
    });
  }

  /** How far it has run, from 0 to 1. */
  get time() {
    return Number(this.scrub.value) / Number(this.scrub.max);
  }

  set time(time) {
    this.scrub.value = String(time * Number(this.scrub.max));
  }

  get showsSearch() {
    return this.search.checked;
  }

  /**
   * Offers what the panels can play, from its end.
   * @param {Panel[]} panels
   */
  offer(panels) {
    const searched = panels.some(panel => panel.searched);
    const playable = searched || panels.some(panel => panel.route);
    this.pause();
    this.time = 1;
    byId("player").hidden = !panels.some(panel => panel.layer.status);
    byId("search-choice").hidden = !searched;
    this.button.hidden = !playable;
    this.scrub.hidden = !playable;
  }

  /** @param {Panel[]} panels */
  describe(panels) {
    byId("progress").textContent = panels.length > 1
      ? `${Math.round(100 * this.time)}% of each run` : panels[0].describe(this.time, this.showsSearch);
  }

  play() {
    const from = this.time === 1 ? 0 : this.time;
    const started = performance.now();
    const advance = () => {
      const time = from + (performance.now() - started) / Player.PLAY_MILLIS;
      this.time = time;
      this.onChange();
      this.playing = requestAnimationFrame(advance);
      if (time >= 1) {
        this.pause();
      }
    };
    this.button.textContent = "Pause";
    advance();
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.button.textContent = "Play";
  }
}
