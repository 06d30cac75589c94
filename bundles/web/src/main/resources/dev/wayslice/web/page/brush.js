// @ts-check

/** A stroke of a square brush, as the rectangles of cells that it has covered. */
class Stroke {
  /**
   * @param {Edit["kind"]} kind
   * @param {number} size
   * @param {Camera} camera
   * @param {[number, number]} place
   */
  constructor(kind, size, camera, place) {
    /** @type {Edit} */
    this.edit = { kind, rectangles: [] };
    this.size = size;
    this.camera = camera;
    const [left, top] = cornerOfBrush(place, size);
    this.left = left;
    this.top = top;
    this.dab();
  }

  /**
   * Moves a cell at a time and never diagonally, so that a wall has no gap and a passage can be walked.
   * @param {[number, number]} place
   */
  moveTo(place) {
    const [left, top] = cornerOfBrush(place, this.size);
    const across = Math.abs(left - this.left);
    const down = Math.abs(top - this.top);
    let lead = across - down;
    while (this.left !== left || this.top !== top) {
      if (lead > 0) {
        this.left += Math.sign(left - this.left);
        lead -= 2 * down;
      } else {
        this.top += Math.sign(top - this.top);
        lead += 2 * across;
      }
      this.dab();
    }
  }

  dab() {
    const left = Math.max(0, this.left);
    const top = Math.max(0, this.top);
    const right = Math.min(this.camera.mapWidth, this.left + this.size) - 1;
    const bottom = Math.min(this.camera.mapHeight, this.top + this.size) - 1;
    if (left > right || top > bottom) {
      return;
    }
    const { rectangles } = this.edit;
    const last = rectangles[rectangles.length - 1] ?? [];
    const continuesRow = last[1] === top && last[3] === bottom && left <= last[2] + 1 && right >= last[0] - 1;
    const continuesColumn = last[0] === left && last[2] === right && top <= last[3] + 1 && bottom >= last[1] - 1;
    if (continuesRow || continuesColumn) {
      last.splice(0, 4, Math.min(left, last[0]), Math.min(top, last[1]), Math.max(right, last[2]), Math.max(bottom, last[3]));
    } else {
      rectangles.push([left, top, right, bottom]);
    }
  }
}

/**
 * Returns the top left cell of a brush that is centred on a place.
 * @param {[number, number]} place
 * @param {number} size
 */
function cornerOfBrush([x, y], size) {
  return [Math.floor(x + 0.5 - size / 2), Math.floor(y + 0.5 - size / 2)];
}

/**
 * Draws an edit that the server has yet to make.
 * @param {CanvasRenderingContext2D} context
 * @param {View} view
 * @param {Edit} edit
 * @param {string} wallColour
 */
function drawEdit(context, view, { kind, rectangles }, wallColour) {
  context.fillStyle = cssColour(kind === "block" ? wallColour : "shade-0");
  for (const [left, top, right, bottom] of rectangles) {
    const x = Math.round(view.left + left * view.scale);
    const y = Math.round(view.top + top * view.scale);
    context.fillRect(x, y, Math.ceil((right + 1 - left) * view.scale), Math.ceil((bottom + 1 - top) * view.scale));
  }
}
