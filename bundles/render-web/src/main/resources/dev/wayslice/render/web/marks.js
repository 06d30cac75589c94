// @ts-check
// Draws ends, stops and jumps.

/**
 * Returns the canvas pixel at the centre of a cell.
 * @param {View} view
 * @param {Cell} cell
 * @returns {[number, number]}
 */
function centreOf(view, [x, y]) {
  return [view.left + (x + 0.5) * view.scale, view.top + (y + 0.5) * view.scale];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Marks} marks
 */
function drawMarks(context, view, { starts, goals, stops, candidates = [] }) {
  candidates.forEach((cell, i) => drawDot(context, view, cell, "candidate", candidateName(i)));
  stops.forEach((cell, i) => drawDot(context, view, cell, "stop", String(i + 1)));
  goals.forEach(cell => drawDot(context, view, cell, "goal", "G"));
  starts.forEach(cell => drawDot(context, view, cell, "start", "S"));
}

/** @param {number} index */
function candidateName(index) {
  return String.fromCharCode(97 + (index % 26));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Cell} cell
 * @param {string} colour
 */
function drawDot(context, view, cell, colour, label = "") {
  const radius = Math.max((label ? 9.5 : 6) * devicePixelRatio, 0.36 * view.scale);
  const [x, y] = centreOf(view, cell);
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: cssColour(colour), strokeStyle: "#fff", lineWidth: 1.5 * devicePixelRatio });
  context.fill();
  context.stroke();
  const size = radius * (label.length < 3 ? 1.2 : 0.9);
  Object.assign(context, { fillStyle: "#fff", font: `bold ${size}px system-ui, sans-serif`, textAlign: "center" });
  context.fillText(label, x, y + 0.36 * size);
}

/**
 * Draws each jump as a dashed arrow.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Cell[]} ends
 */
function drawJumps(context, view, ends) {
  const width = Math.max(2 * devicePixelRatio, view.scale / 12);
  Object.assign(context, { strokeStyle: cssColour("jump"), lineWidth: width, lineCap: "round" });
  for (let i = 0; i < ends.length; i += 2) {
    const [fromX, fromY] = centreOf(view, ends[i]);
    const [toX, toY] = centreOf(view, ends[i + 1]);
    context.setLineDash([2 * width, 2.5 * width]);
    context.beginPath();
    context.moveTo(fromX, fromY);
    context.lineTo(toX, toY);
    context.stroke();
    context.setLineDash([]);
    context.beginPath();
    addArrowHead(context, toX, toY, Math.atan2(toY - fromY, toX - fromX), 5 * width);
    context.stroke();
  }
}

/**
 * Adds to the path the two barbs of an arrow that arrives at a pixel.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} angle
 * @param {number} length
 */
function addArrowHead(context, x, y, angle, length) {
  for (const turn of [-0.55, 0.55]) {
    context.moveTo(x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn));
    context.lineTo(x, y);
  }
}

/**
 * Rings the cell in the middle, which is the one that Enter picks.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 */
function drawCrosshair(context, view) {
  const radius = Math.max(13 * devicePixelRatio, 0.5 * view.scale);
  context.beginPath();
  context.arc(view.width / 2, view.height / 2, radius, 0, 2 * Math.PI);
  for (const [across, down] of Object.values(Gestures.ARROWS)) {
    context.moveTo(view.width / 2 + across * radius * 0.6, view.height / 2 + down * radius * 0.6);
    context.lineTo(view.width / 2 + across * radius * 1.4, view.height / 2 + down * radius * 1.4);
  }
  Object.assign(context, { strokeStyle: "#fff", lineWidth: 4 * devicePixelRatio });
  context.stroke();
  Object.assign(context, { strokeStyle: cssColour("accent"), lineWidth: 2 * devicePixelRatio });
  context.stroke();
}
