// @ts-check

/** Shows how far long work has come, and puts a refusal beside its cause. */
class Status {
  static QUIET_MILLIS = 300;
  static POLL_MILLIS = 250;

  /** @param {OptionsForm} form */
  constructor(form) {
    this.form = form;
    this.refusal = byId("refusal");
    /** @type {Set<Work>} The works that the user is waiting for. */
    this.watched = new Set();
    /** @type {Cell | null} The cell that a refusal is about. */
    this.cell = null;
    byId("stop").addEventListener("click", () => this.stopAll());
    document.addEventListener("keydown", event => event.key === "Escape" && this.stopAll());
  }

  stopAll() {
    this.watched.forEach(work => work.stop());
  }

  /**
   * Waits for a task, and shows its progress if it takes long.
   * @template T
   * @param {Work} work
   * @param {Promise<T>} task
   */
  async watch(work, task) {
    this.watched.add(work);
    const timer = setTimeout(() => this.follow(work), Status.QUIET_MILLIS);
    try {
      return await task;
    } finally {
      clearTimeout(timer);
      this.watched.delete(work);
      byId("work").hidden ||= this.watched.size === 0;
    }
  }

  /** @param {Work} work */
  async follow(work) {
    const started = performance.now() - Status.QUIET_MILLIS;
    const bar = byId("done", HTMLProgressElement);
    /** @type {{phase?: string | null, fraction?: number | null}} */
    let server = {};
    while (this.watched.has(work)) {
      const phase = (work.fraction === null && server.phase) || work.phase;
      const seconds = Math.floor((performance.now() - started) / 1000);
      const fraction = work.fraction ?? server.fraction ?? null;
      byId("phase").textContent = phase[0].toUpperCase() + phase.slice(1) + "\u2026";
      byId("phase").dataset.seconds = seconds > 0 ? ` ${seconds} s` : "";
      if (fraction === null) {
        bar.removeAttribute("value");
      } else {
        bar.value = fraction;
      }
      byId("work").hidden = false;
      await new Promise(resolve => setTimeout(resolve, Status.POLL_MILLIS));
      server = await request(`api/progress/${work.key}`).then(response => response.json()).catch(() => ({}));
    }
  }

  clear() {
    this.refusal.hidden = true;
    this.cell = null;
    document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  }

  /**
   * @param {unknown} failure
   * @param {HTMLElement} cause A control, or the part of the page to say it in.
   */
  refuse(failure, cause) {
    this.clear();
    const row = cause.closest("details > label, .option, #modes");
    if (row) {
      row.after(this.refusal);
      cause.closest("details")?.setAttribute("open", "");
      cause.ariaInvalid = cause.matches("input, select") ? "true" : null;
    } else {
      cause.append(this.refusal);
    }
    this.refusal.textContent = failure instanceof Refusal
      ? this.form.reword(failure.message) : `The page failed: ${failure instanceof Error ? failure.message : failure}`;
    this.refusal.hidden = false;
    if (row && row.contains(document.activeElement)) {
      this.refusal.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {Refusal} refusal
   * @param {Cell} cell
   */
  refuseAt(refusal, cell) {
    this.refuse(refusal, byId("balloon"));
    this.cell = cell;
  }

  /**
   * Keeps a refusal about a cell beside that cell, and in sight.
   * @param {View} view
   */
  place(view) {
    if (this.cell) {
      const balloon = byId("balloon");
      const { clientWidth, clientHeight } = byId("over");
      const [x, y] = centreOf(view, this.cell).map(pixels => pixels / devicePixelRatio);
      const gap = Math.max(18, 0.6 * view.scale / devicePixelRatio);
      const top = y > clientHeight / 2 ? y - gap - balloon.offsetHeight : y + gap;
      balloon.style.left = clamp(x - balloon.offsetWidth / 2, 8, clientWidth - balloon.offsetWidth - 8) + "px";
      balloon.style.top = clamp(top, 8, clientHeight - balloon.offsetHeight - 8) + "px";
    }
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
