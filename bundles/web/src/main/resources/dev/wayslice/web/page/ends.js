// @ts-check

/** @typedef {{role: "from" | "to" | number, cell: Cell}} End A stop's role is its position among the stops. */

/** Places, drags and removes the start, the goal and the stops. */
class Ends {
  /** How near, in CSS pixels, a pointer takes hold of an end or finds the floor. */
  static REACH = 14;
  static TOUCH_REACH = 24;
  static MOST_CANDIDATES = 26;

  /** @param {LivePage} page */
  constructor(page) {
    this.page = page;
    /** Whether the last pick placed the start, so that the next places the goal. */
    this.goalIsNext = false;
  }

  get isRoute() {
    return OPERATIONS[this.page.form.mode] === "solve";
  }

  /** @returns {End[]} The ends that the mode uses. */
  get all() {
    const { setups: { present: setup }, map, form } = this.page;
    if (!setup || !map || form.mode === "slices") {
      return [];
    }
    const ends = [
      { role: "from", cell: setup.from ?? map.info.from },
      { role: "to", cell: setup.to ?? map.info.to },
      ...setup.stops.map((cell, role) => ({ role, cell })),
    ];
    return /** @type {End[]} */ (ends.slice(0, this.isRoute ? undefined : 1).filter(end => end.cell));
  }

  /** @param {"from" | "to"} role */
  cellsOf(role) {
    return this.all.filter(end => end.role === role).map(end => end.cell);
  }

  /** The end that the next pick places. */
  get next() {
    return this.cellsOf("from").length > 0 && this.isRoute && (this.goalIsNext || this.cellsOf("to").length === 0) ? "to" : "from";
  }

  /** The cells that the loader thought might be ends, while one is missing. */
  get candidates() {
    const isMissing = this.cellsOf(this.next).length === 0 && this.page.form.mode !== "slices";
    return isMissing ? this.page.map?.info.candidates.slice(0, Ends.MOST_CANDIDATES) ?? [] : [];
  }

  /**
   * @param {Cell[] | undefined} visited The stops in the order that the answer visits them.
   * @returns {Marks}
   */
  marks(visited) {
    const { setups: { present: setup }, map } = this.page;
    const stops = this.isRoute ? setup?.stops ?? [] : [];
    const isCurrent = visited && areEqual(visited.map(String).sort(), stops.map(String).sort());
    return {
      starts: this.cellsOf("from"),
      goals: this.isRoute && !setup?.to && map ? map.scene.layers[0].marks.goals : this.cellsOf("to"),
      stops: isCurrent ? visited : stops,
      candidates: this.candidates,
    };
  }

  /**
   * Returns the end under a pointer.
   * @param {[number, number]} place
   */
  at(place, pixels = Ends.REACH) {
    const reach = Math.max(0.5, pixels / this.page.viewer.camera.zoom);
    const away = (/** @type {End} */ { cell }) => distance(place, [cell[0] + 0.5, cell[1] + 0.5]);
    return this.all.filter(end => away(end) <= reach).sort((one, other) => away(one) - away(other))[0];
  }

  /**
   * Returns the candidate or else the floor cell that a pointer at a cell most likely means.
   * @param {Cell} cell
   * @returns {Cell}
   */
  meantBy(cell) {
    const { camera, ground } = this.page.viewer;
    const reach = Ends.REACH / camera.zoom;
    const candidate = this.candidates.filter(other => distance(cell, other) <= reach)
      .sort((one, other) => distance(cell, one) - distance(cell, other))[0];
    if (candidate || !ground?.has(ground.arrays.walls, ...cell)) {
      return candidate ?? cell;
    }
    const side = Math.min(100, Math.ceil(reach));
    let nearest = cell;
    let least = Infinity;
    for (let y = Math.max(0, cell[1] - side); y <= Math.min(ground.height - 1, cell[1] + side); y++) {
      for (let x = Math.max(0, cell[0] - side); x <= Math.min(ground.width - 1, cell[0] + side); x++) {
        const away = (x - cell[0]) ** 2 + (y - cell[1]) ** 2;
        if (away < least && !ground.has(ground.arrays.walls, x, y)) {
          nearest = [x, y];
          least = away;
        }
      }
    }
    return nearest;
  }

  /** @param {Cell} cell */
  place(cell) {
    const role = this.next;
    this.goalIsNext = role === "from" && this.isRoute;
    this.page.change({ [role]: cell });
  }

  /**
   * Adds a stop, or removes the one that is there.
   * @param {Cell} cell
   */
  toggleStop(cell) {
    const stops = this.page.setups.present?.stops ?? [];
    const role = this.at([cell[0] + 0.5, cell[1] + 0.5])?.role;
    this.page.change({ stops: typeof role === "number" ? stops.filter((_, i) => i !== role) : [...stops, this.meantBy(cell)] });
  }

  /**
   * @param {End} end
   * @param {[number, number]} grabbed
   * @param {() => void} onClick What a press means that does not move it.
   * @returns {Drag}
   */
  drag({ role, cell }, grabbed, onClick) {
    const { page } = this;
    const { mapWidth, mapHeight, zoom } = page.viewer.camera;
    let last = cell;
    let hasMoved = false;
    const finish = () => {
      page.isDragging = false;
      page.refresh(page.isStale);
    };
    return {
      move: place => {
        const under = (/** @type {number} */ axis, /** @type {number} */ cells) =>
          clamp(Math.floor(cell[axis] + 0.5 + place[axis] - grabbed[axis]), 0, cells - 1);
        const next = hasMoved || distance(place, grabbed) * zoom >= 4 ? this.meantBy([under(0, mapWidth), under(1, mapHeight)]) : last;
        if (!areEqual(next, last)) {
          const stops = page.setups.present?.stops.map((stop, i) => (i === role ? next : stop));
          page.isDragging = true;
          page.change(typeof role === "number" ? { stops } : { [role]: next }, !hasMoved);
          last = next;
          hasMoved = true;
        }
      },
      drop: () => (hasMoved ? finish() : onClick()),
      cancel: () => hasMoved && finish(),
    };
  }
}
