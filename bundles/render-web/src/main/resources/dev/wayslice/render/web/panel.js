// @ts-check

/** One canvas: the map with one layer on it. */
class Panel {
  // The share of the timeline that the search takes when a route follows it.
  static SEARCH_SHARE = 0.8;

  /** @param {Layer} layer */
  constructor(layer) {
    this.figure = document.createElement("figure");
    const holder = this.figure.appendChild(document.createElement("div"));
    holder.className = "view";
    this.canvas = holder.appendChild(document.createElement("canvas"));
    Object.assign(this.canvas, { tabIndex: 0, role: "application" });
    this.canvas.ariaLabel = "The map. Arrow keys move the cursor, one cell with Shift; Enter picks; + and - zoom.";
    this.raster = new Raster();
    this.layer = layer;
    /** @type {RouteLine | null} */
    this.route = null;
    this.searched = false;
    /** @type {View | null} The view of the last full drawing. */
    this.drawnView = null;
    /** @type {HTMLCanvasElement | null} A copy of that drawing, once sketches have overwritten it. */
    this.drawn = null;
  }

  /** @param {Layer} layer */
  show(layer) {
    this.layer = layer;
    this.route = layer.arrays.routeX ? new RouteLine(layer.arrays) : null;
    this.searched = layer.arrays.traceX?.length > 0;
    this.figure.querySelector("figcaption")?.remove();
    this.figure.prepend(layer.caption ?? "");
  }

  /**
   * Returns how much of the search and of the route is shown at a time from 0 to 1.
   * @param {number} time
   * @param {boolean} withSearch
   */
  sharesAt(time, withSearch) {
    const searched = this.searched && withSearch;
    const split = !searched ? 0 : this.route ? Panel.SEARCH_SHARE : 1;
    return {
      search: !searched ? 0 : time >= split ? 1 : time / split,
      route: time <= split ? 0 : (time - split) / (1 - split),
    };
  }

  /**
   * @param {number} time
   * @param {boolean} withSearch
   */
  describe(time, withSearch) {
    const shares = this.sharesAt(time, withSearch);
    const { expanded } = this.layer;
    if (!this.searched || !withSearch) {
      return this.route ? `${Math.round(100 * shares.route)}% of the route` : "No route";
    }
    const count = `${numberText(Math.ceil(shares.search * expanded))} of ${numberText(expanded)} expanded`;
    return this.route ? count : `No route \u00b7 ${count}`;
  }

  /**
   * @param {Viewer} viewer
   * @param {Ground} ground
   */
  draw(viewer, ground) {
    const width = Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * devicePixelRatio));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const context = contextOf(this.canvas);
    const view = viewer.camera.viewOf(this.canvas);
    const shares = this.sharesAt(viewer.player.time, viewer.player.showsSearch);
    context.clearRect(0, 0, width, height);
    ground.draw(context, view);
    if (shares.search > 0 || (this.route && (viewer.board || this.layer.tool > 0))) {
      this.paintCells(view, shares, viewer.board);
      this.raster.drawOn(context);
    }
    ground.drawLines(context, view, viewer.board);
    if (this.route && shares.route > 0) {
      this.drawRoute(context, view, this.route, shares.route, viewer.board);
    }
    drawJumps(context, view, this.layer.jumps);
    viewer.onDraw(context, view);
    drawMarks(context, view, viewer.marks ?? (this.layer.tool > 0 ? { ...this.layer.marks, goals: [] } : this.layer.marks));
    if (viewer.byKeys) {
      drawCrosshair(context, view);
    }
    this.drawnView = view;
    this.drawn = null;
  }

  /**
   * Moves and stretches the last full drawing to where the camera is now, which takes no time on any map.
   * @param {Camera} camera
   */
  sketch(camera) {
    const old = this.drawnView;
    if (!old) {
      return;
    }
    if (!this.drawn) {
      this.drawn = Object.assign(document.createElement("canvas"), { width: old.width, height: old.height });
      contextOf(this.drawn).drawImage(this.canvas, 0, 0);
    }
    const context = contextOf(this.canvas);
    const view = camera.viewOf(this.canvas);
    const growth = view.scale / old.scale;
    context.clearRect(0, 0, view.width, view.height);
    context.drawImage(this.drawn, view.left - old.left * growth, view.top - old.top * growth,
      old.width * growth, old.height * growth);
  }

  /**
   * @param {View} view
   * @param {{search: number, route: number}} shares
   * @param {boolean} board
   */
  paintCells(view, shares, board) {
    this.raster.begin(view);
    if (shares.search > 0) {
      paintSearch(this.raster, this.layer.arrays, shares.search);
    }
    if (this.layer.tool > 0) {
      this.route?.paintSwept(this.raster, shares.route, this.layer.tool, pixelColour("swept", 220));
    } else if (board) {
      this.route?.paintCells(this.raster, shares.route, pixelColour("route-cell"));
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   * @param {RouteLine} route
   * @param {number} share
   * @param {boolean} board
   */
  drawRoute(context, view, route, share, board) {
    const { tool, status } = this.layer;
    const usual = Math.max(2.5 * devicePixelRatio, view.scale / (board ? 8 : 3));
    // Sweeps that lie closer than a few pixels fade, so that the swept area shows between them.
    const lane = tool > 0 ? tool * view.scale : Infinity;
    context.globalAlpha = Math.min(1, (lane / 4) ** 2);
    const width = Math.min(usual, Math.max(1, lane / 5));
    const end = route.draw(context, this.raster, view, share, width, tool > 0 ? "sweep" : "line");
    context.globalAlpha = 1;
    if (share < 1) {
      drawDot(context, view, end, "fresh");
    } else if (status === "partial") {
      drawDot(context, view, end, "stopped");
    }
  }
}
