// @ts-check

/** A route that can be drawn up to any share of its length. Its jumps are left out. */
class RouteLine {
  static MOST_SMOOTH_LEGS = 12000;

  /** @param {Arrays} arrays */
  constructor(arrays) {
    this.x = arrays.routeX;
    this.y = arrays.routeY;
    this.jumps = arrays.routeJumps;
    this.length = 0;
    for (let leg = 1; leg < this.x.length; leg++) {
      this.length += this.stepsIn(leg);
    }
  }

  /** @param {number} leg */
  stepsIn(leg) {
    return this.jumps?.[leg] ? 1 : Math.max(Math.abs(this.x[leg] - this.x[leg - 1]), Math.abs(this.y[leg] - this.y[leg - 1]));
  }

  /**
   * Visits the legs up to a share of the length, the last one cut short, and returns where that ends. A jump is
   * visited as a leg from its landing to itself.
   * @param {number} share
   * @param {(x: number, y: number, toX: number, toY: number) => void} visit
   * @returns {Cell}
   */
  walk(share, visit) {
    let x = this.x[0];
    let y = this.y[0];
    let left = Math.round(share * this.length);
    for (let leg = 1; leg < this.x.length && left > 0; leg++) {
      const steps = this.stepsIn(leg);
      const taken = Math.min(left, steps);
      if (this.jumps?.[leg]) {
        x = this.x[leg];
        y = this.y[leg];
      }
      const nextX = x + (this.x[leg] - x) * taken / (steps || 1);
      const nextY = y + (this.y[leg] - y) * taken / (steps || 1);
      visit(x, y, nextX, nextY);
      x = nextX;
      y = nextY;
      left -= taken;
    }
    return [x, y];
  }

  /**
   * Paints each cell whose inside the route crosses.
   * @param {Raster} raster
   * @param {number} share
   * @param {number} colour
   */
  paintCells(raster, share, colour) {
    this.walk(share, (fromX, fromY, toX, toY) => {
      const across = Math.round(toX) - fromX;
      const down = Math.round(toY) - fromY;
      // Above 0 the line meets a column's edge next, below 0 a row's, and at 0 a corner.
      let lead = Math.abs(across) - Math.abs(down);
      let x = fromX;
      let y = fromY;
      raster.cells(x, y, x + 1, y + 1, colour);
      while (x !== fromX + across || y !== fromY + down) {
        const before = lead;
        if (before >= 0) {
          x += Math.sign(across);
          lead -= 2 * Math.abs(down);
        }
        if (before <= 0) {
          y += Math.sign(down);
          lead += 2 * Math.abs(across);
        }
        raster.cells(x, y, x + 1, y + 1, colour);
      }
    });
  }

  /**
   * Paints what a square tool has passed over. One of even side reaches further right and down.
   * @param {Raster} raster
   * @param {number} share
   * @param {number} tool
   * @param {number} colour
   */
  paintSwept(raster, share, tool, colour) {
    const before = (tool - 1) >> 1;
    const after = (tool >> 1) + 1;
    /** @type {(x: number, y: number, toX: number, toY: number) => void} */
    const sweep = (x, y, toX, toY) => raster.cells(
      Math.min(x, toX) - before, Math.min(y, toY) - before, Math.max(x, toX) + after, Math.max(y, toY) + after, colour);
    sweep(this.x[0], this.y[0], this.x[0], this.y[0]);
    this.walk(share, (x, y, toX, toY) => {
      if (x === toX || y === toY) {
        sweep(x, y, toX, toY);
        return;
      }
      for (let step = 1; step <= Math.abs(toX - x); step++) {
        const cellX = x + step * Math.sign(toX - x);
        const cellY = y + step * Math.sign(toY - y);
        sweep(cellX, cellY, cellX, cellY);
      }
    });
  }

  /**
   * Draws the line smoothly if few legs are in sight and as single pixels if many are, and returns its end.
   * @param {CanvasRenderingContext2D} context
   * @param {Raster} raster
   * @param {View} view
   * @param {number} share
   * @param {number} width
   * @param {string} colourName
   */
  draw(context, raster, view, share, width, colourName) {
    const { left, top, scale } = view;
    const path = new Path2D();
    let legs = 0;
    let joined = false;
    const end = this.walk(share, (x, y, toX, toY) => {
      const inSight = legs <= RouteLine.MOST_SMOOTH_LEGS
        && left + (Math.max(x, toX) + 1) * scale > 0 && left + Math.min(x, toX) * scale < view.width
        && top + (Math.max(y, toY) + 1) * scale > 0 && top + Math.min(y, toY) * scale < view.height;
      if (inSight) {
        if (!joined || (x === toX && y === toY)) {
          path.moveTo(left + (x + 0.5) * scale, top + (y + 0.5) * scale);
        }
        path.lineTo(left + (toX + 0.5) * scale, top + (toY + 0.5) * scale);
        legs++;
      }
      joined = inSight;
    });
    if (legs <= RouteLine.MOST_SMOOTH_LEGS) {
      Object.assign(context, { strokeStyle: cssColour(colourName), lineWidth: width, lineJoin: "round", lineCap: "round" });
      context.stroke(path);
    } else {
      const colour = pixelColour(colourName);
      const brush = Math.max(1, Math.floor(Math.min(width, scale)));
      raster.begin(view);
      this.walk(share, (x, y, toX, toY) => raster.line(x, y, toX, toY, brush, colour));
      raster.drawOn(context);
    }
    return end;
  }
}

