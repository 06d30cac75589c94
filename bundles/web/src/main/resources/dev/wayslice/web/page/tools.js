// @ts-check

/** Gives picks and drags on the map the meaning of the chosen tool. */
class Tools {
  /** @param {LivePage} page */
  constructor(page) {
    this.page = page;
    this.size = byId("brush-size", HTMLInputElement);
    /** @type {Stroke | null} */
    this.stroke = null;
    /** @type {[number, number] | null} Where the brush would paint. */
    this.aimed = null;
    const { viewer } = page;
    viewer.onPick = cell => cell && this.pick(cell);
    viewer.onGrab = (place, byTouch) => this.grab(place, byTouch);
    viewer.onAim = place => this.aim(place);
    viewer.onDraw = (context, view) => this.draw(context, view);
    viewer.main.addEventListener("pointerleave", () => {
      this.aimed = null;
      viewer.redraw();
    });
    byId("tools").addEventListener("change", () => this.take());
    this.size.addEventListener("input", () => (byId("brush-cells").textContent = this.size.value));
  }

  get tool() {
    return byId("tools").querySelector(":checked")?.getAttribute("value") ?? "ends";
  }

  /** @returns {Edit["kind"] | null} */
  get brush() {
    const { tool } = this;
    return tool === "block" || tool === "clear" ? tool : null;
  }

  /**
   * Starts on a map of another size, with the first tool and a brush that suits it.
   * @param {MapInfo} map
   */
  reset({ width, height }) {
    const side = Math.max(width, height);
    this.size.max = String(Math.max(9, Math.round(side / 20)));
    byId("brush-cells").textContent = this.size.value = String(Math.ceil(side / 150));
    Object.assign(byId("tools").querySelector("input") ?? {}, { checked: true });
    document.body.dataset.tool = this.tool;
  }

  take() {
    const { page } = this;
    document.body.dataset.tool = this.tool;
    if (this.brush) {
      page.showWalls();
    } else if (this.tool === "stops") {
      byId("end-options").setAttribute("open", "");
      if (!page.ends.isRoute) {
        page.form.radios("mode").value = "route";
        page.refresh();
      }
    }
    this.writeHint();
  }

  writeHint() {
    const { ends, form } = this.page;
    const next = ends.next === "from" ? "start" : "goal";
    const isAsking = this.tool === "ends" && form.mode !== "slices" && ends.cellsOf(ends.next).length === 0;
    byId("hint").classList.toggle("asking", isAsking);
    byId("hint").textContent = isAsking ? `Click the ${next}.` : {
      ends: form.mode === "slices" ? "Drag to pan; scroll or pinch to zoom." : `Drag an end, or click a new ${next}.`,
      stops: "Click to add a stop, or on one to remove it.",
      block: "Drag to draw walls.",
      clear: "Drag to erase walls.",
    }[this.tool] ?? "";
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { ends, form } = this.page;
    if (this.brush) {
      this.grab([cell[0] + 0.5, cell[1] + 0.5], false)?.drop();
    } else if (this.tool === "stops" && ends.isRoute) {
      ends.toggleStop(cell);
    } else if (form.mode !== "slices") {
      ends.place(ends.meantBy(cell));
    }
  }

  /**
   * @param {[number, number]} place
   * @param {boolean} byTouch
   * @returns {Drag | null}
   */
  grab(place, byTouch) {
    const { page, brush } = this;
    if (!brush) {
      const end = page.ends.at(place, byTouch ? Ends.TOUCH_REACH : Ends.REACH);
      // A click on the start while the goal is missing makes a round trip.
      const onClick = () => (this.tool === "stops" ? typeof end.role === "number" : page.ends.cellsOf(page.ends.next).length === 0)
        && this.pick(end.cell);
      return end ? page.ends.drag(end, place, onClick) : null;
    }
    const stroke = this.stroke = new Stroke(brush, Number(this.size.value), page.viewer.camera, place);
    const lift = () => {
      this.stroke = null;
      page.viewer.redraw();
    };
    page.viewer.redraw();
    return {
      move: next => stroke.moveTo(next),
      cancel: lift,
      drop: () => {
        lift();
        if (stroke.edit.rectangles.length > 0) {
          page.change({ edits: [...page.setups.present?.edits ?? [], stroke.edit] });
        }
      },
    };
  }

  /** @param {[number, number]} place */
  aim(place) {
    const { viewer, ends } = this.page;
    const canGrab = !this.brush && (this.page.isDragging || ends.at(place));
    viewer.main.style.setProperty("--cursor", canGrab ? "grab" : "crosshair");
    this.aimed = place;
    if (this.brush) {
      viewer.redraw();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {View} view
   */
  draw(context, view) {
    const { setups, map, viewer, status } = this.page;
    const unmade = setups.present?.edits.slice(map?.setup.edits.length) ?? [];
    for (const edit of [...unmade, ...(this.stroke ? [this.stroke.edit] : [])]) {
      drawEdit(context, view, edit, viewer.ground?.picture ? "taken" : "wall");
    }
    if (this.brush && this.aimed) {
      const side = Number(this.size.value) * view.scale;
      const [left, top] = cornerOfBrush(this.aimed, Number(this.size.value));
      Object.assign(context, { strokeStyle: cssColour("fresh"), lineWidth: 2 * devicePixelRatio });
      context.strokeRect(view.left + left * view.scale, view.top + top * view.scale, side, side);
    }
    status.place(view);
  }
}
