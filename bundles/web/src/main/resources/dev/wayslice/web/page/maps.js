// @ts-check

/**
 * @typedef {object} OpenMap A setup's map, as the server holds it and the viewer draws it.
 * @property {Setup} setup The setup that it was first made for.
 * @property {MapInfo} info
 * @property {Scene} scene
 * @property {Document} words
 * @property {ImageBitmap | null} picture
 */

/** Makes the server hold the map of a setup. It keeps the last few, and deletes the others. */
class Maps {
  static KEPT = 4;

  constructor() {
    /** @type {OpenMap[]} The most recently used is the last. */
    this.kept = [];
    addEventListener("pagehide", () => this.kept.splice(0).forEach(map => this.release(map.info.id)));
  }

  /**
   * Runs a task on a setup's map. If the server has lost a map, all is sent again.
   * @template T
   * @param {Setup} setup
   * @param {Work} work
   * @param {(map: OpenMap) => Promise<T>} task
   */
  async use(setup, work, task) {
    try {
      return await task(await this.open(setup, work));
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.mapIsLost)) {
        throw failure;
      }
      this.kept.splice(0).forEach(map => this.release(map.info.id));
      return task(await this.open(setup, work));
    }
  }

  /**
   * @param {Setup} setup
   * @param {Work} work
   */
  async open(setup, work) {
    const nearest = this.kept.filter(map => leadsTo(map.setup, setup))
      .sort((one, other) => other.setup.edits.length - one.setup.edits.length)[0];
    const read = nearest ?? this.keep(await this.read(setup, work));
    return this.keep(read.setup.edits.length < setup.edits.length ? await this.edit(read, setup, work) : read);
  }

  /**
   * Reads a setup's map without its edits. The caller keeps it or releases it.
   * @param {Setup} setup
   * @param {Work} work
   * @returns {Promise<OpenMap>}
   */
  async read(setup, work) {
    work.phase = "reading the map";
    const info = await setup.source.read({ ...setup.reading, ...setup.readEnds }, work);
    const { scene, words } = await this.sceneOf(info, work);
    const decoded = this.kept.find(map => map.setup.source === setup.source && map.picture)?.picture;
    const picture = scene.arrays.picture ? decoded ?? await readPicture(scene) : null;
    return { setup: { ...setup, edits: [] }, info, scene, words, picture };
  }

  /**
   * @param {OpenMap} before
   * @param {Setup} setup
   * @param {Work} work
   * @returns {Promise<OpenMap>}
   */
  async edit(before, setup, work) {
    work.phase = "drawing on the map";
    let { info } = before;
    for (const { kind, rectangles } of setup.edits.slice(before.setup.edits.length)) {
      const { id } = info;
      try {
        info = await (await work.post(`api/maps/${id}/draw`, {}, { [kind]: rectangles })).json();
      } finally {
        if (id !== before.info.id) {
          this.release(id);
        }
      }
    }
    const { scene, words } = await this.sceneOf(info, work);
    // An edited map has lost its picture, but the page goes on showing it.
    const { board, pictureCell } = before.scene;
    return { setup, info, scene: { ...scene, board, pictureCell }, words, picture: before.picture };
  }

  /**
   * @param {MapInfo} info
   * @param {Work} work
   */
  sceneOf({ id }, work) {
    return work.scene(id, "show", {}).catch(failure => {
      this.release(id);
      throw failure;
    });
  }

  /** @param {OpenMap} map */
  keep(map) {
    this.kept = [...this.kept.filter(other => other !== map), map];
    this.kept.splice(0, Math.max(0, this.kept.length - Maps.KEPT)).forEach(old => this.release(old.info.id));
    return map;
  }

  /** @param {string} id */
  release(id) {
    // If this fails, the map makes way for newer ones in time.
    fetch(`api/maps/${id}`, { method: "DELETE", keepalive: true }).catch(() => {});
  }
}

/**
 * Returns whether one setup's map is another's, or becomes that by further edits.
 * @param {Setup} earlier
 * @param {Setup} later
 */
function leadsTo(earlier, later) {
  return earlier.source === later.source
    && areEqual([earlier.reading, earlier.readEnds], [later.reading, later.readEnds])
    && earlier.edits.every((edit, i) => edit === later.edits[i]);
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function areEqual(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * @param {Scene} one
 * @param {Scene} other
 */
function haveSameCells(one, other) {
  return ["walls", "fence", "shades"].every(name => {
    const [these, those] = [one.arrays[name] ?? [], other.arrays[name] ?? []];
    return these.length === those.length && these.every((value, i) => value === those[i]);
  });
}
