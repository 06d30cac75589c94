// @ts-check

/**
 * The panels with their camera, player and read-out. The element that holds them is marked busy until what was asked
 * for has been drawn. A page says what picks and drags mean by replacing the functions that start with "on".
 */
class Viewer {
  static SLOW_DRAWING_MILLIS = 60;
  static REST_MILLIS = 150;

  /** @param {HTMLElement} main */
  constructor(main) {
    this.main = main;
    this.camera = new Camera(1, 1, () => {});
    this.gestures = new Gestures(this);
    this.player = new Player(() => this.redraw());
    /** @type {Panel[]} */
    this.panels = [];
    /** @type {Ground | null} */
    this.ground = null;
    /** @type {Scene | null} */
    this.map = null;
    /** @type {Scene | null} The scene whose slices or field lie over the map, or else the map. */
    this.over = null;
    /** @type {ImageBitmap | null} */
    this.picture = null;
    /** @type {Backdrop} */
    this.backdrop = "cells";
    /** @type {Marks | null} What is marked in place of the layers' own ends. */
    this.marks = null;
    this.board = false;
    /** @type {[number, number] | null} The pointer's pixels from the middle of its panel, unless keys came last. */
    this.offset = null;
    this.byKeys = false;
    this.waiting = false;
    this.slow = false;
    this.resting = 0;

    /** @type {(cell: Cell | null) => void} */
    this.onPick = () => {};
    /** @type {(place: [number, number], byTouch: boolean) => Drag | null} */
    this.onGrab = () => null;
    /** @type {(place: [number, number]) => void} */
    this.onAim = () => {};
    /** @type {(context: CanvasRenderingContext2D, view: View) => void} */
    this.onDraw = () => {};

    main.ariaBusy = "true";
    this.resizes = new ResizeObserver(() => (this.camera.moved ? this.redraw() : this.fit()));
    byId("zoom-in").addEventListener("click", () => this.camera.zoomBy(2));
    byId("zoom-out").addEventListener("click", () => this.camera.zoomBy(0.5));
    byId("fit").addEventListener("click", () => this.fit());
  }

  /**
   * Shows a map with a scene's layers on it. The camera stays where it is while the map's size does.
   * @param {Scene} map
   * @param {Scene} scene
   */
  show(map, scene) {
    const over = scene.arrays.heat || scene.arrays.columnCuts ? scene : map;
    const resized = map.width !== this.camera.mapWidth || map.height !== this.camera.mapHeight || !this.map;
    if (map !== this.map || over !== this.over) {
      this.map = map;
      this.over = over;
      this.board = map.board;
      document.documentElement.classList.toggle("board", map.board);
      this.setBackdrop(this.backdrop);
    }
    this.arrange(scene.layers);
    this.player.offer(this.panels);
    if (resized) {
      this.camera = new Camera(map.width, map.height, () => this.followCamera());
      this.fit();
    }
    this.readOut();
    this.redraw();
  }

  /**
   * Keeps the canvases that there are, so that a drag or the focus on one goes on.
   * @param {Layer[]} layers
   */
  arrange(layers) {
    this.panels.splice(layers.length).forEach(panel => panel.figure.remove());
    for (const layer of layers.slice(this.panels.length)) {
      const panel = new Panel(layer);
      this.gestures.follow(panel.canvas);
      this.main.append(panel.figure);
      this.panels.push(panel);
    }
    this.panels.forEach((panel, i) => panel.show(layers[i]));
    const count = layers.length;
    if (this.main.dataset.panels !== String(count)) {
      this.main.dataset.panels = String(count);
      this.main.style.setProperty("--columns", String(count <= 3 ? count : Math.ceil(Math.sqrt(count))));
      this.resizes.observe(this.panels[0].canvas);
    }
  }

  /** @param {Backdrop} backdrop */
  setBackdrop(backdrop) {
    this.backdrop = backdrop;
    this.ground = this.map && new Ground(this.map, this.over ?? this.map, backdrop, this.picture);
    this.redraw();
  }

  fit() {
    this.slow = false;
    if (this.panels.length > 0) {
      this.camera.fit(this.panels[0].canvas);
    }
  }

  /**
   * Reads out the cell that lies some pixels from the middle of a panel or, for null, the one under the keys' cursor.
   * @param {[number, number] | null} offset
   */
  aim(offset) {
    this.offset = offset;
    if (this.byKeys !== !offset) {
      this.byKeys = !offset;
      this.redraw();
    }
    this.readOut();
    this.onAim(this.camera.placeAt(offset ?? [0, 0]));
  }

  readOut() {
    const cell = this.offset || this.byKeys ? this.camera.cellAt(this.camera.placeAt(this.offset ?? [0, 0])) : null;
    const frame = this.map?.frame;
    const parts = cell
      ? [cell.join(","), frame && `${frame.placeOf(cell)} ${frame.unit}`, this.ground?.describe(...cell)] : ["X,Y"];
    byId("pointer").textContent = parts.filter(Boolean).join(" \u00b7 ");
  }

  /** Where drawing is slow, it waits until the camera rests, and a sketch keeps up with the pointer. */
  followCamera() {
    this.readOut();
    if (!this.slow) {
      this.redraw();
      return;
    }
    this.main.ariaBusy = "true";
    this.panels.forEach(panel => panel.sketch(this.camera));
    clearTimeout(this.resting);
    this.resting = setTimeout(() => this.redraw(), Viewer.REST_MILLIS);
  }

  redraw() {
    if (this.ground && !this.waiting) {
      this.main.ariaBusy = "true";
      this.waiting = true;
      requestAnimationFrame(() => this.draw());
    }
  }

  draw() {
    const { ground } = this;
    this.waiting = false;
    if (ground) {
      const started = performance.now();
      this.panels.forEach(panel => panel.draw(this, ground));
      this.slow = performance.now() - started > Viewer.SLOW_DRAWING_MILLIS;
      this.player.describe(this.panels);
    }
    this.main.ariaBusy = "false";
  }
}
