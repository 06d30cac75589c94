// @ts-check
// Writes the command that gives the same answer as the page.

/**
 * Returns a command for each question or, for a map that no one command describes, lines for Wayslice's own shell.
 * @param {Setup} setup
 * @param {Question[]} questions
 * @param {boolean} readsAlike Whether the file is read the same with the questions' ends as it was for the page.
 */
function commandOf({ source, reading, readEnds, edits }, questions, readsAlike) {
  const isFile = source.kinds.length > 0;
  const operand = quoted(source.operand.replace(/^-/, "./-"));
  if (isFile && edits.length === 0 && readsAlike) {
    return questions.map(({ operation, options }) => lineOf(`./wayslice ${operation} ${operand}`, { ...reading, ...options })).join("\n");
  }
  const strokes = edits.map(({ kind, rectangles }) => lineOf("m = draw $m", {
    [kind]: rectangles.map(([left, top, right, bottom]) =>
      (left === right && top === bottom ? `${left},${top}` : `${left},${top}:${right},${bottom}`)),
  }));
  return [
    "./wayslice <<'END'",
    lineOf(`m = ${isFile ? "load" : "draw"} ${operand}`, { ...reading, ...readEnds }),
    ...strokes,
    ...questions.map(({ operation, options }) => lineOf(`${operation} $m`, options)),
    "END",
  ].join("\n");
}

/**
 * @param {string} start
 * @param {Options} options
 */
function lineOf(start, options) {
  const words = Object.entries(options).flatMap(([name, value]) =>
    (value === true ? [`--${name}`] : valuesOf(value).map(text => `--${name} ${quoted(text)}`)));
  return [start, ...words].join(" ");
}

/**
 * Returns a word as both a POSIX shell and Wayslice's take it. A line break could end the lines early, so it is lost.
 * @param {string} word
 */
function quoted(word) {
  return /^[\w.,:/+-]+$/.test(word) ? word : `'${word.replace(/\p{Cc}/gu, "?").replaceAll("'", "'\\''")}'`;
}
