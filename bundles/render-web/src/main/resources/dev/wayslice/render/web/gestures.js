// @ts-check

/**
 * @typedef {object} Drag What a press has taken hold of. Places are in cells and their fractions.
 * @property {(place: [number, number]) => void} move
 * @property {() => void} drop
 * @property {() => void} cancel
 */

/** Turns the pointer, touches and keys into moves of the camera, picks and drags. */
class Gestures {
  static KEY_PIXELS = 60;

  /** @type {Record<string, [number, number]>} */
  static ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    /** @type {Map<number, [number, number]>} Where each pointer that is down lies, from the middle of its panel. */
    this.pressed = new Map();
    /** @type {Drag | null} */
    this.drag = null;
    this.travelled = 0;
    document.addEventListener("keydown", event => this.press(event));
  }

  /** @param {HTMLCanvasElement} canvas */
  follow(canvas) {
    /** @type {(event: MouseEvent) => [number, number]} */
    const offsetOf = event => {
      const box = canvas.getBoundingClientRect();
      return [event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2];
    };
    canvas.addEventListener("pointerdown", event => {
      canvas.setPointerCapture(event.pointerId);
      this.down(event, offsetOf(event));
    });
    canvas.addEventListener("pointermove", event => this.move(event, offsetOf(event)));
    canvas.addEventListener("pointerup", event => this.up(event, offsetOf(event)));
    canvas.addEventListener("pointercancel", event => {
      this.pressed.delete(event.pointerId);
      this.letGo("cancel");
    });
    canvas.addEventListener("wheel", event => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
      this.viewer.camera.zoomBy(Math.exp(-pixels / 400), ...offsetOf(event));
      this.viewer.aim(offsetOf(event));
    }, { passive: false });
  }

  /**
   * @param {PointerEvent} event
   * @param {[number, number]} offset
   */
  down(event, offset) {
    this.pressed.set(event.pointerId, offset);
    this.viewer.aim(offset);
    if (this.pressed.size > 1) {
      // A second finger makes it a pinch.
      this.letGo("cancel");
      this.travelled = Infinity;
      return;
    }
    this.travelled = 0;
    if (event.button === 0) {
      this.drag = this.viewer.onGrab(this.viewer.camera.placeAt(offset), event.pointerType === "touch");
    }
  }

  /**
   * @param {PointerEvent} event
   * @param {[number, number]} offset
   */
  move(event, offset) {
    const { camera } = this.viewer;
    const before = this.pressed.get(event.pointerId);
    if (before) {
      const other = [...this.pressed.values()].find(place => place !== before);
      if (other) {
        camera.zoomBy(distance(offset, other) / Math.max(1, distance(before, other)), ...other);
      } else if (this.drag) {
        this.drag.move(camera.placeAt(offset));
      } else {
        camera.pan(offset[0] - before[0], offset[1] - before[1]);
      }
      this.travelled += distance(offset, before);
      this.pressed.set(event.pointerId, offset);
    }
    this.viewer.aim(offset);
  }

  /**
   * @param {PointerEvent} event
   * @param {[number, number]} offset
   */
  up(event, offset) {
    const { camera } = this.viewer;
    const wasPressed = this.pressed.delete(event.pointerId);
    if (this.drag) {
      this.letGo("drop");
    } else if (wasPressed && event.button === 0 && this.travelled < (event.pointerType === "touch" ? 10 : 4)) {
      this.viewer.onPick(camera.cellAt(camera.placeAt(offset)));
    }
  }

  /** @param {"drop" | "cancel"} how */
  letGo(how) {
    const { drag } = this;
    this.drag = null;
    drag?.[how]();
  }

  /**
   * Keys work wherever the focus is, unless the control that has it uses them.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey || !this.viewer.ground || takesText(target)) {
      return;
    }
    const { viewer } = this;
    const arrow = Gestures.ARROWS[event.key];
    if (arrow && !target.matches("[type=range], [type=radio]")) {
      const cells = event.shiftKey ? 1 : Math.ceil(Gestures.KEY_PIXELS / viewer.camera.zoom);
      viewer.camera.step(arrow[0] * cells, arrow[1] * cells);
    } else if (event.key === "+" || event.key === "=" || event.key === "-") {
      viewer.camera.zoomBy(event.key === "-" ? 1 / 1.5 : 1.5);
    } else if (event.key === "0") {
      viewer.fit();
    } else if (event.key === "Enter" && target.matches("body, canvas")) {
      viewer.onPick(viewer.camera.cellAt(viewer.camera.placeAt([0, 0])));
    } else {
      return;
    }
    event.preventDefault();
    if (arrow && !target.closest("main")) {
      // So that Enter picks the cell, and does not press the button that had the focus.
      viewer.panels[0].canvas.focus({ preventScroll: true });
    }
    viewer.aim(null);
  }
}

/** @param {Element} element */
function takesText(element) {
  return element.matches("textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])");
}

/**
 * @param {[number, number]} one
 * @param {[number, number]} other
 */
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
