// @ts-check
// Puts one question to every strategy.

/** @typedef {{name: string, result: Result, millis: number, scene: Scene, words: Document}} Showing */

const MOST_TIMED_RUNS = 7;
const TIMED_MILLIS = 300;

/**
 * @param {OpenMap} map
 * @param {Question} question
 * @param {string[]} strategies
 * @param {Work} work
 * @returns {Promise<Answer>}
 */
async function askEach(map, question, strategies, work) {
  /** @type {Showing[]} */
  const showings = [];
  /** @type {[string, Refusal][]} */
  const refusals = [];
  for (const [i, name] of strategies.entries()) {
    Object.assign(work, { phase: `trying ${name}`, fraction: i / strategies.length });
    try {
      showings.push(await timeStrategy(map, question.options, name, work));
    } catch (failure) {
      if (!(failure instanceof Refusal) || failure.mapIsLost || failure.status === 0) {
        throw failure;
      }
      refusals.push([name, failure]);
    }
  }
  if (showings.length === 0) {
    throw refusals[0]?.[1] ?? new Refusal("No strategy is installed; put one in the plug-ins folder.");
  }
  showings.sort((one, other) => one.millis - other.millis);
  const layers = showings.map(({ name, result, scene }) => {
    const outcome = result.path.length > 0 ? `cost ${numberText(result.cost)}${result.exact ? "" : " (not exact)"}` : "No route";
    const words = element("span", `${outcome} \u00b7 ${numberText(result.expanded)} expanded`);
    return { ...scene.layers[0], caption: element("figcaption", element("b", name), " ", words) };
  });
  const notes = showings.flatMap(({ words }) => [...words.querySelectorAll("#notes li")].map(note => note.textContent ?? ""));
  return {
    headline: `${showings[0].name} is fastest here`,
    summary: `Each time is the median of up to ${MOST_TIMED_RUNS} runs of this one query, without preparation.`,
    scene: { ...showings[0].scene, layers },
    notes: [...new Set(notes)],
    key: keyOf(showings[0].words),
    chart: [...chartOf(showings), ...refusals.map(([name, { message }]) => element("small", element("b", name), ": ", message))],
    asked: showings.map(({ name }) => ({ ...question, options: { ...question.options, strategy: name } })),
  };
}

/**
 * @param {OpenMap} map
 * @param {Options} shared
 * @param {string} name
 * @param {Work} work
 * @returns {Promise<Showing>}
 */
async function timeStrategy(map, shared, name, work) {
  const options = { ...shared, strategy: name };
  // The traced run comes first, so it also builds the index.
  const { scene, words } = await work.scene(map.info.id, "solve", options);
  const started = performance.now();
  const results = [];
  do {
    results.push(await solve(map, options, work));
  } while (results.length < MOST_TIMED_RUNS && performance.now() - started < TIMED_MILLIS);
  const result = results.sort((one, other) => one.millis.search - other.millis.search)[results.length >> 1];
  return { name, result, millis: Math.max(0.001, result.millis.search), scene, words };
}

/**
 * Returns a bar for each time, from the shortest. Strategies differ a thousandfold, so the scale is logarithmic.
 * @param {Showing[]} showings
 */
function chartOf(showings) {
  const firstDecade = Math.floor(Math.log10(showings[0].millis / 2));
  const decades = Math.ceil(Math.log10(showings[showings.length - 1].millis)) - firstDecade;
  const rows = showings.map(({ name, millis }, i) => {
    const bar = Object.assign(element("div"), { className: "bar" });
    const track = Object.assign(element("div", bar), { className: "track" });
    bar.style.width = `${100 * (Math.log10(millis) - firstDecade) / decades}%`;
    track.style.setProperty("--decades", String(decades));
    const row = element("div", element("span", name), element("span", timeText(millis)), track);
    return Object.assign(row, { className: i === 0 ? "row fastest" : "row" });
  });
  return [...rows, element("small", "Logarithmic scale: each line is ten times more.")];
}
