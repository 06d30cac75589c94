// @ts-check

/** @typedef {"cells" | "picture" | "both"} Backdrop The map as it was read, its picture, or the one over the other. */

/** The map itself, drawn from tiles that are made when first seen, so that its size hardly matters. */
class Ground {
  static TILE = 256;
  static KEPT_TILES = 400;

  /**
   * @param {Scene} map
   * @param {Scene} over The map again, or a scene with slices or a field to lay over it.
   * @param {Backdrop} backdrop
   * @param {ImageBitmap | null} picture
   */
  constructor(map, over, backdrop, picture) {
    this.width = map.width;
    this.height = map.height;
    this.arrays = { ...map.arrays, ...over.arrays };
    this.farthest = over.farthest;
    this.picture = backdrop === "cells" ? null : picture;
    this.pictureCell = map.pictureCell;
    this.showsCells = !this.picture || backdrop === "both" || "heat" in this.arrays;
    this.rowBytes = 8 * Math.ceil(this.width / 64);
    this.shades = this.arrays.heat ?? this.arrays.shades;
    this.palette = Int32Array.from(this.arrays.heat
      ? [pixelColour("shade-0"), ...cssColour("heat").split(",").map(hex => pixelOf(hex))]
      : Array.from({ length: 16 }, (_, shade) => pixelColour("shade-" + shade)));
    this.wall = pixelColour(this.picture && !this.arrays.heat ? "taken" : "wall");
    this.fence = pixelColour("fence");
    this.corner = pixelColour("corner");
    /** @type {Map<string, HTMLCanvasElement>} */
    this.tiles = new Map();
    // The last view and its pixels, which serve every panel until the camera moves.
    this.paintedView = "";
    this.painted = document.createElement("canvas");
  }

  /**
   * @param {Arrays[string] | undefined} bits
   * @param {number} x
   * @param {number} y
   */
  has(bits, x, y) {
    return bits !== undefined && ((bits[y * this.rowBytes + (x >> 3)] >> (x & 7)) & 1) === 1;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  describe(x, y) {
    const { walls, fence, corners, heat, costs } = this.arrays;
    const at = y * this.width + x;
    if (this.has(walls, x, y)) {
      return this.has(fence, x, y) ? "outside" : "wall";
    }
    if (!heat) {
      return this.has(corners, x, y) ? "corner" : "";
    }
    if (heat[at] === 0) {
      return "not reached";
    }
    const roughly = Number(((heat[at] - 1) / 254 * this.farthest).toPrecision(2));
    return costs ? `cost ${numberText(costs[at])}` : `cost about ${numberText(roughly)}`;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  colourAt(x, y) {
    const { walls, fence, corners } = this.arrays;
    if (this.has(walls, x, y)) {
      return this.has(fence, x, y) ? this.fence : this.wall;
    }
    return this.has(corners, x, y) ? this.corner : this.palette[this.shades ? this.shades[y * this.width + x] : 0];
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   */
  draw(context, view) {
    if (this.paintedView !== JSON.stringify(view)) {
      this.paintedView = JSON.stringify(view);
      this.painted.width = view.width;
      this.painted.height = view.height;
      const painting = contextOf(this.painted);
      if (this.picture) {
        this.paintPicture(painting, view, this.picture);
      }
      if (this.showsCells) {
        this.paintTiles(painting, view);
      }
    }
    context.drawImage(this.painted, 0, 0);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {ImageBitmap} picture
   */
  paintPicture(context, view, picture) {
    const pixel = view.scale / this.pictureCell;
    context.imageSmoothingEnabled = pixel < 2;
    context.imageSmoothingQuality = "high";
    context.rect(view.left, view.top, this.width * view.scale, this.height * view.scale);
    context.clip();
    // Under a transparent picture: both dark and light walls show on grey.
    context.fillStyle = "#bbb";
    context.fill();
    context.drawImage(picture, view.left, view.top, picture.width * pixel, picture.height * pixel);
    if (this.showsCells) {
      // Faded, so that a line which was not taken for wall is grey beside those that were.
      context.fillStyle = "#fff9";
      context.fill();
      context.globalCompositeOperation = "multiply";
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   */
  paintTiles(context, view) {
    context.imageSmoothingEnabled = view.scale < 2;
    context.imageSmoothingQuality = "high";
    const step = 2 ** Math.max(0, Math.floor(-Math.log2(view.scale)));
    const span = Ground.TILE * step;
    const [firstX, firstY, endX, endY] = this.visibleCells(view);
    for (let y = firstY - (firstY % span); y < endY; y += span) {
      for (let x = firstX - (firstX % span); x < endX; x += span) {
        // Whole pixels, or seams would show between the tiles.
        const left = Math.round(view.left + x * view.scale);
        const top = Math.round(view.top + y * view.scale);
        const right = Math.round(view.left + Math.min(x + span, this.width) * view.scale);
        const bottom = Math.round(view.top + Math.min(y + span, this.height) * view.scale);
        context.drawImage(this.tile(x, y, step), left, top, Math.max(1, right - left), Math.max(1, bottom - top));
      }
    }
  }

  /** @param {View} view */
  visibleCells(view) {
    return [
      Math.max(0, Math.floor(-view.left / view.scale)),
      Math.max(0, Math.floor(-view.top / view.scale)),
      Math.min(this.width, Math.ceil((view.width - view.left) / view.scale)),
      Math.min(this.height, Math.ceil((view.height - view.top) / view.scale)),
    ];
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} step
   */
  tile(x, y, step) {
    const key = `${x} ${y} ${step}`;
    const tile = this.tiles.get(key) ?? this.makeTile(x, y, step);
    // A Map keeps the order of insertion, so its first key is the tile that has gone unused longest.
    this.tiles.delete(key);
    this.tiles.set(key, tile);
    if (this.tiles.size > Ground.KEPT_TILES) {
      this.tiles.delete(this.tiles.keys().next().value ?? key);
    }
    return tile;
  }

  /**
   * Averages the diagonal of each pixel's square of cells, which meets every thin wall that crosses the square.
   * @param {number} firstX
   * @param {number} firstY
   * @param {number} step
   */
  makeTile(firstX, firstY, step) {
    const tile = document.createElement("canvas");
    const columns = tile.width = Math.min(Ground.TILE, Math.ceil((this.width - firstX) / step));
    const rows = tile.height = Math.min(Ground.TILE, Math.ceil((this.height - firstY) / step));
    const image = new ImageData(columns, rows);
    const pixels = new Int32Array(image.data.buffer);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let i = 0; i < step; i++) {
          const colour = this.colourAt(
            Math.min(firstX + column * step + i, this.width - 1),
            Math.min(firstY + row * step + i, this.height - 1));
          red += colour & 255;
          green += (colour >> 8) & 255;
          blue += (colour >> 16) & 255;
        }
        pixels[row * columns + column] = (255 << 24) | ((blue / step) << 16) | ((green / step) << 8) | (red / step);
      }
    }
    contextOf(tile).putImageData(image, 0, 0);
    return tile;
  }

  /**
   * Draws the map's field, or its cuts and corners, or else lines between cells that are large enough.
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {boolean} board
   */
  drawLines(context, view, board) {
    const { columnCuts, rowCuts } = this.arrays;
    const [firstX, firstY, endX, endY] = this.visibleCells(view);
    if (this.arrays.heat) {
      drawField(context, view, this);
    } else if (columnCuts) {
      const apart = view.scale * Math.min(this.width / columnCuts.length, this.height / rowCuts.length);
      const columns = columnCuts.filter(x => x >= firstX && x <= endX);
      const rows = rowCuts.filter(y => y >= firstY && y <= endY);
      this.rule(context, view, columns, rows, "cut", Math.min(1, apart / 10));
      this.drawCorners(context, view);
    } else if (view.scale >= (board ? 5 : 14)) {
      /** @type {(first: number, end: number) => number[]} */
      const range = (first, end) => Array.from({ length: Math.max(0, end - first + 1) }, (_, i) => first + i);
      this.rule(context, view, range(firstX, endX), range(firstY, endY), "grid-line", board ? 0.7 : 0.3);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {number[] | Arrays[string]} columns
   * @param {number[] | Arrays[string]} rows
   * @param {string} colour
   * @param {number} opacity
   */
  rule(context, view, columns, rows, colour, opacity) {
    context.fillStyle = cssColour(colour);
    context.globalAlpha = opacity;
    // Multiplied, so that a line cannot hide a thin wall.
    context.globalCompositeOperation = "multiply";
    columns.forEach(x => context.fillRect(Math.round(view.left + x * view.scale), view.top, 1, this.height * view.scale));
    rows.forEach(y => context.fillRect(view.left, Math.round(view.top + y * view.scale), this.width * view.scale, 1));
    context.globalAlpha = 1;
    context.globalCompositeOperation = "source-over";
  }

  /**
   * The tiles hold the corners at their true size. Where few are in sight, each gets a dot that can be seen.
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   */
  drawCorners(context, view) {
    const [firstX, firstY, endX, endY] = this.visibleCells(view);
    const most = view.width * view.height / 150;
    const dots = [];
    for (let y = firstY; y < endY && dots.length < most; y++) {
      for (let x = firstX; x < endX; x++) {
        if (this.arrays.corners[y * this.rowBytes + (x >> 3)] === 0) {
          x |= 7;
        } else if (this.has(this.arrays.corners, x, y)) {
          dots.push([view.left + (x + 0.5) * view.scale, view.top + (y + 0.5) * view.scale]);
        }
      }
    }
    if (dots.length < most) {
      const side = Math.max(4 * devicePixelRatio, view.scale);
      context.fillStyle = cssColour("corner");
      dots.forEach(([x, y]) => context.fillRect(x - side / 2, y - side / 2, side, side));
    }
  }
}

