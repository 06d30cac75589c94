// @ts-check
// What each mode asks the server, and what the page makes of the answer.

/**
 * @typedef {object} Question
 * @property {string} operation The command's name, and the last part of its route.
 * @property {Options} options
 * @property {"" | "start" | "goal"} missing The end without which it cannot be asked.
 */

/**
 * @typedef {object} Answer
 * @property {string} headline
 * @property {string} summary
 * @property {Scene | null} [scene] What to draw on the map.
 * @property {[string, string][]} [figures]
 * @property {string[]} [notes]
 * @property {Element[]} [key]
 * @property {Element[]} [chart]
 * @property {Question[]} [asked] The questions that it answers.
 */

/**
 * @typedef {object} Result A result in JSON.
 * @property {string} status
 * @property {number} cost
 * @property {number} length
 * @property {number} steps
 * @property {number} turns
 * @property {boolean} exact
 * @property {string} strategy
 * @property {number} expanded
 * @property {Cell} from
 * @property {Cell} to
 * @property {Cell[]} path
 * @property {number[]} [order]
 * @property {{prepare: number, search: number}} millis
 * @property {string[]} notes
 */

/** @type {Record<string, string>} */
const OPERATIONS = { route: "solve", search: "solve", compare: "solve", slices: "slice", field: "field", cover: "cover" };

/** @type {Record<string, string>} */
const HEADLINES = { "found": "Route found", "partial": "As near as it gets", "no-path": "No route" };

/**
 * @param {OptionsForm} form
 * @param {Setup} setup
 * @param {MapInfo} map
 * @returns {Question}
 */
function questionOf(form, setup, map) {
  const operation = OPERATIONS[form.mode];
  const isRoute = operation === "solve";
  const from = operation === "slice" ? null : isRoute ? setup.from : setup.from ?? map.from;
  /** @type {Options} */
  const options = {
    ...(from && { from }),
    ...(isRoute && setup.to && { to: setup.to }),
    ...(isRoute && setup.stops.length > 0 && { via: setup.stops }),
    ...form.read("question-options", "end-options"),
  };
  if (!options.via) {
    delete options["best-order"];
  }
  // Ends are placed by eye, so they are let out of a clearance that the user cannot see.
  const margin = Number(options.clearance ?? 0) + Number(options.tool ?? 1) - 1;
  if (margin > 0 && operation !== "slice") {
    options.snap ??= Math.ceil(2 * margin) + 1;
  }
  const missing = operation === "slice" ? "" : !(from ?? map.from) ? "start" : isRoute && !(setup.to ?? map.to) ? "goal" : "";
  return { operation, options, missing };
}

/**
 * @param {OpenMap} map
 * @param {Options} options
 * @param {Work} work
 * @returns {Promise<Result>}
 */
async function solve(map, options, work) {
  return (await work.post(`api/maps/${map.info.id}/solve`, {}, options)).json();
}

/**
 * Asks for a route alone, which is quick enough to follow the pointer.
 * @param {OpenMap} map
 * @param {Question} question
 * @param {Work} work
 * @returns {Promise<Answer>}
 */
async function askRoute(map, question, work) {
  const result = await solve(map, question.options, work);
  const { path, status, order } = result;
  const via = /** @type {Cell[]} */ (question.options.via ?? []);
  const { frame } = map.scene;
  const isRouted = path.length > 0;
  const length = !isRouted ? ""
    : `${numberText(result.length, 1)} cells` + (frame ? ` (${numberText(result.length * frame.resolution)} ${frame.unit})` : "");
  const cost = isRouted && Math.abs(result.cost - result.length) > 1e-6 ? `cost ${numberText(result.cost)}` : "";
  /** @type {Layer} */
  const layer = {
    arrays: isRouted ? { routeX: Int32Array.from(path, cell => cell[0]), routeY: Int32Array.from(path, cell => cell[1]) } : {},
    marks: { starts: [result.from], goals: [result.to], stops: order?.map(i => via[i]) ?? via },
    jumps: [],
    status,
    tool: 0,
    expanded: result.expanded,
    caption: null,
  };
  /** @type {[string, string][]} */
  const ofRoute = [["cost", numberText(result.cost ?? 0, 4)], ["length", length], ["turns", numberText(result.turns ?? 0)]];
  return {
    headline: HEADLINES[status] ?? "The search gave up",
    summary: isRouted
      ? [length, cost, `${timeText(result.millis.search)} by ${result.strategy}`].filter(Boolean).join(" \u00b7 ")
      : "The ends are not connected. Move one, or erase a wall between them.",
    scene: { ...map.scene, arrays: {}, layers: [layer] },
    figures: [
      ...(isRouted ? ofRoute : []),
      ["strategy", result.strategy],
      ["exact", result.exact ? "yes" : "no"],
      ["expanded", numberText(result.expanded)],
      ["preparation time", timeText(result.millis.prepare)],
      ["search time", timeText(result.millis.search)],
    ],
    notes: result.notes,
    key: [...keyOf(map.words), ...(isRouted ? [keyEntry("line", "route")] : [])],
    asked: [question],
  };
}

/**
 * Asks for a search, the slices, a field or a coverage route.
 * @param {OpenMap} map
 * @param {Question} question
 * @param {Work} work
 * @returns {Promise<Answer>}
 */
async function askScene(map, question, work) {
  const { scene, words } = await work.scene(map.info.id, question.operation, question.options);
  const texts = (/** @type {string} */ selector) => [...words.querySelectorAll(selector)].map(item => item.textContent ?? "");
  const values = texts("dd");
  const figures = texts("dt").map((name, i) => /** @type {[string, string]} */ ([name, values[i]]));
  const of = Object.fromEntries(figures);
  const [headline, summary] = {
    solve: [HEADLINES[of.status] ?? "The search gave up", `${of.expanded} expanded by ${of.strategy}. Press Play to watch.`],
    slice: [`${of.slices} slices`, `${of.corners} corners are all that the search has to look at.`],
    field: ["Cost from the start", `${of.reached} reached; the farthest costs ${numberText(Number(of["farthest cost"]), 1)}.`],
    cover: of.coverage ? ["Coverage route", `Covers ${of.coverage}, over a length of ${of.length}.`] : ["No route", ""],
  }[question.operation] ?? [];
  return { headline, summary, scene, figures, notes: texts("#notes li"), key: keyOf(words), asked: [question] };
}

/**
 * Returns a scene's key, without the ends and stops: those carry their own letters and numbers.
 * @param {Document} words
 */
function keyOf(words) {
  return [...words.querySelectorAll("#key li:not([data-colour=start], [data-colour=goal], [data-colour=stop])")]
    .map(entry => document.importNode(entry, true));
}

/**
 * @param {string} colour
 * @param {string} meaning
 */
function keyEntry(colour, meaning) {
  const entry = element("li", meaning);
  entry.dataset.colour = colour;
  return entry;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {(string | Node)[]} content Strings stay text.
 */
function element(tag, ...content) {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

/** @param {number} millis */
function timeText(millis) {
  const [value, unit] = millis < 1 ? [1000 * millis, "\u00b5s"] : millis < 1000 ? [millis, "ms"] : [millis / 1000, "s"];
  return `${Number(value.toPrecision(2))}\u00a0${unit}`;
}
