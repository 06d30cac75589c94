// @ts-check

/**
 * @typedef {object} View A canvas's view in its own pixels: cell x,y starts at left + x * scale, top + y * scale.
 * @property {number} scale
 * @property {number} width
 * @property {number} height
 * @property {number} left
 * @property {number} top
 */

/** Which part of the map the panels show. All panels share one, so they pan and zoom together. */
class Camera {
  static LARGEST_CELL = 160;

  /**
   * @param {number} mapWidth
   * @param {number} mapHeight
   * @param {() => void} onChange
   */
  constructor(mapWidth, mapHeight, onChange) {
    this.mapWidth = mapWidth;
    this.mapHeight = mapHeight;
    this.onChange = onChange;
    // The place in cells at the middle of a panel, and the CSS pixels to a cell.
    this.x = mapWidth / 2;
    this.y = mapHeight / 2;
    this.zoom = 1;
    this.fittedZoom = 1;
    this.moved = false;
  }

  /** @param {HTMLCanvasElement} canvas */
  fit(canvas) {
    const fitting = Math.min(canvas.clientWidth / this.mapWidth, canvas.clientHeight / this.mapHeight);
    this.fittedZoom = Math.min(0.93 * fitting, Camera.LARGEST_CELL / 2) || 1;
    this.zoom = this.fittedZoom;
    this.x = this.mapWidth / 2;
    this.y = this.mapHeight / 2;
    this.moved = false;
    this.onChange();
  }

  /**
   * Moves the map by some pixels, but never out of sight.
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.x = Math.max(0.5, Math.min(this.mapWidth - 0.5, this.x - across / this.zoom));
    this.y = Math.max(0.5, Math.min(this.mapHeight - 0.5, this.y - down / this.zoom));
    this.moved = true;
    this.onChange();
  }

  /**
   * Puts in the middle the cell that lies some cells from the one that is there.
   * @param {number} across
   * @param {number} down
   */
  step(across, down) {
    this.x = Math.floor(this.x) + 0.5 + across;
    this.y = Math.floor(this.y) + 0.5 + down;
    this.pan(0, 0);
  }

  /**
   * Zooms about the place that lies some pixels from the middle of a panel.
   * @param {number} factor
   */
  zoomBy(factor, across = 0, down = 0) {
    const zoom = Math.max(this.fittedZoom / 4, Math.min(Camera.LARGEST_CELL, this.zoom * factor));
    const growth = zoom / this.zoom - 1;
    this.zoom = zoom;
    this.pan(-across * growth, -down * growth);
  }

  /**
   * Returns the place, in cells and their fractions, that lies some pixels from the middle of a panel.
   * @param {[number, number]} offset
   * @returns {[number, number]}
   */
  placeAt([across, down]) {
    return [this.x + across / this.zoom, this.y + down / this.zoom];
  }

  /**
   * Returns the cell at a place, or null off the map.
   * @param {[number, number]} place
   * @returns {Cell | null}
   */
  cellAt([x, y]) {
    return x >= 0 && y >= 0 && x < this.mapWidth && y < this.mapHeight ? [Math.floor(x), Math.floor(y)] : null;
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @returns {View}
   */
  viewOf(canvas) {
    const scale = this.zoom * devicePixelRatio;
    const { width, height } = canvas;
    return { scale, width, height, left: width / 2 - this.x * scale, top: height / 2 - this.y * scale };
  }
}
