// @ts-check
// Draws a field's contours and arrows. Its colours are in the ground's tiles.

const CONTOUR_POINTS_PER_CELL = 16;
const SMALLEST_ARROW_CELL = 14;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Ground} ground
 */
function drawField(context, view, ground) {
  const { contourX, contourY, steps } = ground.arrays;
  const [firstX, firstY, endX, endY] = ground.visibleCells(view);
  const point = view.scale / CONTOUR_POINTS_PER_CELL;
  Object.assign(context, { strokeStyle: cssColour("contour"), lineWidth: devicePixelRatio, lineCap: "round" });
  context.beginPath();
  for (let i = 0; i < contourX.length; i += 2) {
    const x = view.left + contourX[i] * point;
    const y = view.top + contourY[i] * point;
    if (x > -view.scale && y > -view.scale && x < view.width + view.scale && y < view.height + view.scale) {
      context.moveTo(x, y);
      context.lineTo(view.left + contourX[i + 1] * point, view.top + contourY[i + 1] * point);
    }
  }
  context.stroke();
  if (view.scale < SMALLEST_ARROW_CELL * devicePixelRatio) {
    return;
  }
  context.beginPath();
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      // A step is the number of a cell in the three by three round it, of which 4 is the cell itself.
      const step = steps[y * ground.width + x];
      if (step !== 4) {
        const angle = Math.atan2(Math.floor(step / 3) - 1, (step % 3) - 1);
        const [centreX, centreY] = centreOf(view, [x, y]);
        const across = 0.24 * view.scale * Math.cos(angle);
        const down = 0.24 * view.scale * Math.sin(angle);
        context.moveTo(centreX - across, centreY - down);
        context.lineTo(centreX + across, centreY + down);
        addArrowHead(context, centreX + across, centreY + down, angle, 0.2 * view.scale);
      }
    }
  }
  context.globalAlpha = 0.55;
  context.stroke();
  context.globalAlpha = 1;
}
