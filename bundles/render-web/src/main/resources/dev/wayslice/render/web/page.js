// @ts-check

/** A saved page: the viewer on the scene that the page holds, where two picks make the options for a route. */
class SavedPage {
  constructor() {
    this.main = /** @type {HTMLElement} */ (document.querySelector("main"));
    this.viewer = new Viewer(this.main);
    /** @type {Cell[]} */
    this.picks = [];
    this.viewer.onPick = cell => this.pick(cell);
    byId("world").addEventListener("change", () => this.writeOptions());
    byId("copy").addEventListener("click", () => copyText(byId("picked"), byId("copy")));
  }

  async load() {
    const { viewer } = this;
    const scene = await readScene(this.main);
    viewer.picture = await readPicture(scene);
    this.main.replaceChildren();
    const original = byId("show-original", HTMLInputElement);
    original.addEventListener("change", () => viewer.setBackdrop(original.checked ? "picture" : "cells"));
    byId("original").hidden = !viewer.picture;
    byId("world-choice").hidden = !scene.frame;
    byId("world", HTMLInputElement).checked = scene.frame?.asked ?? false;
    byId("unit").textContent = scene.frame?.unit === "m" ? "metres" : "world units";
    viewer.show(scene, scene);
  }

  /**
   * Takes picks in turn as the start and the goal. One off the map clears them.
   * @param {Cell | null} cell
   */
  pick(cell) {
    this.picks = !cell ? [] : this.picks.length === 1 ? [...this.picks, cell] : [cell];
    this.viewer.marks = cell && { starts: this.picks.slice(0, 1), goals: this.picks.slice(1), stops: [] };
    for (const end of cell ? ["start", "goal"] : []) {
      if (!document.querySelector(`#key [data-colour=${end}]`)) {
        const entry = byId("key").appendChild(document.createElement("li"));
        entry.textContent = entry.dataset.colour = end;
      }
    }
    this.writeOptions();
    this.viewer.redraw();
  }

  writeOptions() {
    const frame = byId("world", HTMLInputElement).checked ? this.viewer.map?.frame : null;
    const ends = this.picks.map((end, i) => `${i ? "--to" : "--from"} ${frame?.placeOf(end) ?? end.join(",")}`);
    const options = [document.body.dataset.reading, frame && "--world", ...ends];
    this.say(ends.length > 0 ? options.filter(Boolean).join(" ") : "");
  }

  /** @param {string} text */
  say(text) {
    byId("picked").textContent = text;
    byId("options").hidden = !text;
  }
}

{
  const page = new SavedPage();
  page.load().catch(failure => page.say(`This browser could not load the map: ${failure.message}`));
}
