// @ts-check

/**
 * The live page. Whatever changes, it asks the present question about the present setup and shows the answer, one
 * request at a time. The body is marked busy until it has.
 */
class LivePage {
  static PLUGIN_POLL_MILLIS = 2000;
  static REST_MILLIS = 400;
  static LAG_MILLIS = 30;

  constructor() {
    this.viewer = new Viewer(/** @type {HTMLElement} */ (document.querySelector("main")));
    this.setups = new Setups();
    this.maps = new Maps();
    this.form = new OptionsForm();
    this.status = new Status(this.form);
    this.report = new AnswerReport(this.form);
    this.ends = new Ends(this);
    this.tools = new Tools(this);
    this.downloads = new Downloads(this);
    /** @type {OpenMap | null} The map that is shown. */
    this.map = null;
    /** @type {Answer} */
    this.answer = { headline: "", summary: "" };
    /** @type {Work | null} */
    this.work = null;
    /** @type {HTMLElement | null} The control that was changed last, unless the map has been since. */
    this.cause = null;
    /** @type {string[]} */
    this.strategies = [];
    /** @type {{map: OpenMap, ends: Options, alike: boolean} | null} The last reading that was checked. */
    this.checked = null;
    this.isStale = false;
    this.isDragging = false;
    this.lagging = 0;
  }

  /** @param {Promise<Source>} coming */
  async open(coming, reading = {}) {
    document.body.ariaBusy = "true";
    try {
      const source = await coming;
      this.setups.push({ source, reading, readEnds: {}, edits: [], from: null, to: null, stops: [] });
      this.restore();
    } catch (failure) {
      this.status.refuse(failure, byId(document.body.dataset.stage === "map" ? "answer" : "drop"));
      document.body.ariaBusy = String(this.work !== null);
    }
  }

  /** Shows a setup that the controls do not yet agree with. */
  restore() {
    this.form.writeReading(this.setups.present?.reading ?? {});
    this.ends.goalIsNext = false;
    this.cause = null;
    this.refresh();
  }

  /**
   * @param {Partial<Setup>} changes
   * @param {HTMLElement | null} cause
   */
  change(changes, isNewStep = true, cause = null) {
    this.setups.change(changes, isNewStep);
    this.cause = cause;
    this.refresh(!this.isDragging);
  }

  /** @param {boolean} isUrgent Whether to stop the request in flight. A drag waits for it, or it would never see a route. */
  refresh(isUrgent = true) {
    const setup = this.setups.present;
    if (!setup) {
      return;
    }
    this.isStale = true;
    this.form.adapt(setup);
    byId("undo", HTMLButtonElement).disabled = this.setups.past.length === 0;
    byId("redo", HTMLButtonElement).disabled = this.setups.future.length === 0;
    if (this.isDragging) {
      // A quick answer moves the end and its route in one frame. The end does not wait for a slow one.
      this.lagging ||= setTimeout(() => this.showEnds(), LivePage.LAG_MILLIS);
    } else {
      this.showEnds();
    }
    if (!this.work) {
      this.run();
    } else if (isUrgent || !this.status.watched.has(this.work)) {
      this.work.stop();
    }
  }

  async run() {
    document.body.ariaBusy = "true";
    while (this.isStale && this.setups.present) {
      const setup = this.setups.present;
      const work = this.work = new Work();
      this.isStale = false;
      try {
        await this.status.watch(work, this.maps.use(setup, work, map => this.ask(setup, map, work)));
        await this.checkReading(setup, work, LivePage.REST_MILLIS).catch(() => {});
      } catch (failure) {
        await this.fail(setup, work, failure);
      }
    }
    this.work = null;
    document.body.ariaBusy = "false";
  }

  /**
   * @param {Setup} setup
   * @param {OpenMap} map
   * @param {Work} work
   */
  async ask(setup, map, work) {
    work.check();
    if (map !== this.map) {
      this.showMap(setup, map);
    }
    const question = questionOf(this.form, setup, map.info);
    const { mode } = this.form;
    work.phase = "searching";
    if (this.isDragging && mode === "compare") {
      return;
    }
    const offer = this.ends.candidates.length > 0 ? " Or take one of the places that look like an end:" : "";
    const answer = question.missing ? { headline: `Click the ${question.missing}`, summary: "The map does not say where it is." + offer }
      : mode === "compare" ? await askEach(map, question, this.strategies, work)
        : mode === "route" || (mode === "search" && this.isDragging) ? await askRoute(map, question, work)
          : await askScene(map, question, work);
    work.check();
    this.status.clear();
    this.show(setup, answer);
  }

  /**
   * A command reads its file with the ends that it is given, which can change what is wall and what is outside. So
   * does the page, once the ends have come to rest. It keeps its map, and the indexes on it, if no cell differs.
   * @param {Setup} setup
   * @param {Work} work
   * @param {number} restMillis
   */
  async checkReading(setup, work, restMillis) {
    const { map } = this;
    if (!map || !leadsTo(map.setup, setup) || this.isStale || this.isDragging || setup.edits.length > 0 || setup.source.kinds.length === 0) {
      return;
    }
    const { options: { from, to }, missing } = questionOf(this.form, setup, map.info);
    const ends = { ...(from && { from }), ...(to && { to }) };
    if (missing || areEqual(ends, setup.readEnds)) {
      return;
    }
    if (this.checked?.map !== map || !areEqual(ends, this.checked.ends)) {
      await work.wait(restMillis);
      const other = await this.maps.read({ ...setup, readEnds: ends }, work).catch(() => null);
      if (other && !work.stopped && !haveSameCells(other.scene, map.scene)) {
        this.maps.keep(other);
        this.setups.change({ readEnds: ends }, false);
        this.isStale = true;
        return;
      }
      if (other) {
        this.maps.release(other.info.id);
      }
      work.check();
      this.checked = { map, ends, alike: other !== null };
    }
    this.report.writeCommand(setup, this.answer.asked ?? [], this.checked.alike);
  }

  /**
   * @param {Setup} setup
   * @param {Work} work
   * @param {unknown} failure
   */
  async fail(setup, work, failure) {
    if (failure instanceof Refusal && failure.status === 400 && !work.stopped) {
      // An end in a wall may show that the walls were misread.
      await this.status.watch(work, this.checkReading(setup, work, 0)).catch(() => {});
    }
    if (this.isStale && !this.isDragging) {
      return;
    }
    if (this.map?.setup.source !== setup.source) {
      this.map = null;
      showStage("unread");
      byId("reading-options").setAttribute("open", "");
    }
    const isRefused = failure instanceof Refusal && failure.status >= 400 && failure.status < 429;
    this.status.clear();
    this.show(setup, { headline: work.stopped ? "Stopped" : this.map ? "No answer" : "Not read", summary: "" });
    byId("again").hidden = isRefused && !work.stopped;
    if (!work.stopped) {
      this.blame(failure, isRefused);
    }
  }

  /**
   * Puts a refusal beside the end or the control that it names, or else beside what was changed last.
   * @param {unknown} failure
   * @param {boolean} isRefused Whether the question is at fault, and not the server.
   */
  blame(failure, isRefused) {
    const message = isRefused && failure instanceof Refusal ? failure.message : "";
    const cells = message.match(/\d+,\d+/g) ?? [""];
    const end = this.ends.all.find(({ cell }) => cells[0] === cell.join());
    const named = [...message.matchAll(/"([a-z-]+)"/g)].map(match => this.form.control(match[1]))
      .find(control => control && !control.closest("[hidden]"));
    if (end && failure instanceof Refusal && !this.cause) {
      this.status.refuseAt(failure, end.cell);
    } else {
      const control = isRefused ? this.cause ?? (this.map ? named : null) : null;
      this.status.refuse(failure, control ?? byId(this.map ? "answer" : "drop"));
    }
  }

  /**
   * @param {Setup} setup
   * @param {OpenMap} map
   */
  showMap(setup, map) {
    const isNew = this.map?.setup.source !== setup.source || this.map.info.width !== map.info.width;
    this.map = map;
    this.viewer.picture = map.picture;
    byId("backdrops").hidden = !map.picture;
    if (isNew) {
      showStage("map");
      this.form.radios("backdrop").value = this.viewer.backdrop = setup.edits.length > 0 || this.cause ? "both" : "picture";
      this.tools.reset(map.info);
      byId("back").hidden = false;
      this.status.clear();
    }
    this.show(setup, { headline: isNew ? "Map read" : this.answer.headline, summary: isNew ? "" : this.answer.summary });
    if (isNew) {
      this.viewer.fit();
    }
  }

  /**
   * @param {Setup} setup
   * @param {Answer} answer
   */
  show(setup, answer) {
    const { map, viewer } = this;
    const asked = answer.asked ?? [];
    this.answer = answer;
    if (map) {
      viewer.show(map.scene, answer.scene ?? map.scene);
    }
    byId("again").hidden = true;
    this.showEnds();
    if (this.isDragging) {
      this.report.writeOutcome(answer);
      return;
    }
    this.writeReport(setup);
    this.report.writeCommand(setup, asked, true);
    this.downloads.offer(asked.length === 1 ? asked[0] : null);
  }

  /** @param {Setup} setup */
  writeReport(setup) {
    this.report.write(setup, this.map, this.answer, this.viewer.ground);
  }

  showEnds() {
    const { ends, viewer } = this;
    clearTimeout(this.lagging);
    this.lagging = 0;
    viewer.marks = ends.marks(this.answer.scene?.layers[0].marks.stops);
    viewer.redraw();
    this.form.writeCells("from", ends.cellsOf("from"));
    this.form.writeCells("to", ends.cellsOf("to"));
    this.form.writeCells("via", this.setups.present?.stops ?? []);
    this.report.offer(ends.candidates, cell => ends.place(cell));
    this.tools.writeHint();
  }

  /** @param {Backdrop} backdrop */
  setBackdrop(backdrop) {
    this.form.radios("backdrop").value = backdrop;
    this.viewer.setBackdrop(backdrop);
    if (this.setups.present) {
      this.writeReport(this.setups.present);
    }
  }

  /** Shows what was taken for wall, if only the picture is shown. */
  showWalls() {
    if (this.viewer.backdrop === "picture") {
      this.setBackdrop("both");
    }
  }

  /** Asks for the plug-ins from time to time, so that a new one appears without a reload. */
  async watchPlugins() {
    try {
      const ask = async (/** @type {string} */ path) => (await request(path)).json();
      /** @type {[{kind: string, name: string}[], Format[]]} */
      const [plugins, formats] = await Promise.all([ask("api/plugins"), ask("api/formats")]);
      const strategies = [...new Set(plugins.filter(({ kind }) => kind === "strategy").map(({ name }) => name))];
      this.downloads.formats = formats;
      this.downloads.offer(this.downloads.question);
      if (!areEqual(strategies, this.strategies)) {
        this.strategies = strategies;
        this.form.offerStrategies(strategies);
        this.refresh(false);
      }
    } catch {
      // The next question says that the server is gone.
    }
    setTimeout(() => this.watchPlugins(), LivePage.PLUGIN_POLL_MILLIS);
  }
}

/** @param {"welcome" | "unread" | "map"} stage */
function showStage(stage) {
  const hadFocus = byId("welcome").contains(document.activeElement);
  document.body.dataset.stage = stage;
  if (stage === "map" && hadFocus) {
    requestAnimationFrame(() => document.querySelector("canvas")?.focus({ preventScroll: true }));
  }
}
