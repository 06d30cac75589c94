// @ts-check
// Joins the controls to the page, and opens the map that the server was started with.

/** @param {LivePage} page */
function watchForm(page) {
  const { form } = page;
  const rereading = (/** @type {Control} */ control, /** @type {boolean} */ isNewStep) => {
    // Cells of another size have other coordinates.
    const moved = control.name === "cell" && { edits: [], from: null, to: null, stops: [] };
    page.showWalls();
    page.change({ reading: form.read("reading-options"), readEnds: {}, ...moved }, isNewStep, control);
  };
  let isSliding = false;
  form.threshold.addEventListener("input", () => {
    page.isDragging = true;
    rereading(form.threshold, !isSliding);
    isSliding = true;
  });
  const release = () => {
    page.isDragging = isSliding = false;
    page.refresh(page.isStale);
  };
  // A slider that comes back to where it was sends no change.
  form.threshold.addEventListener("pointerup", () => setTimeout(() => isSliding && release()));
  form.form.addEventListener("change", event => {
    const control = /** @type {Control} */ (event.target);
    if (control.name === "backdrop") {
      page.setBackdrop(/** @type {Backdrop} */ (control.value));
    } else if (isSliding) {
      release();
    } else if (byId("reading-options").contains(control)) {
      rereading(control, true);
    } else if ("cells" in control.dataset) {
      typeCells(page, control);
    } else {
      page.cause = control.name === "mode" ? null : control;
      page.refresh();
    }
  });
  byId("reading-options").querySelector("summary")?.addEventListener("click", () => page.showWalls());
}

/**
 * @param {LivePage} page
 * @param {Control} control
 */
function typeCells(page, control) {
  try {
    const cells = parseCells(control.value, control.name);
    page.change(control.name === "via" ? { stops: cells } : { [control.name]: cells[0] ?? null }, true, control);
  } catch (failure) {
    page.status.refuse(failure, control);
  }
}

/** @param {LivePage} page */
function watchButtons(page) {
  const go = (/** @type {"undo" | "redo"} */ way) => {
    page.setups[way]();
    page.restore();
  };
  byId("undo").addEventListener("click", () => go("undo"));
  byId("redo").addEventListener("click", () => go("redo"));
  document.addEventListener("keydown", event => {
    const key = event.key.toLowerCase();
    if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y") && !(event.target instanceof HTMLInputElement && takesText(event.target))) {
      event.preventDefault();
      go(key === "y" || event.shiftKey ? "redo" : "undo");
    }
  });
  byId("again").addEventListener("click", () => page.refresh());
  byId("open").addEventListener("click", () => {
    showStage("welcome");
    byId("choose").focus();
  });
  byId("back").addEventListener("click", () => {
    // After a file that could not be read, the map is some steps back.
    const unread = page.map ? null : page.setups.present?.source;
    while (page.setups.present?.source === unread && page.setups.past.length > 0) {
      page.setups.undo();
    }
    if (page.map) {
      showStage("map");
    }
    page.restore();
  });
}

const livePage = new LivePage();
// For tests, whose scripts in Firefox do not share the scope of these.
Object.assign(window, { livePage });
watchForm(livePage);
watchButtons(livePage);
watchForSources(source => livePage.open(source));
livePage.watchPlugins().then(servedSource).then(
  served => (served ? livePage.open(Promise.resolve(served.source), served.options) : undefined),
  failure => livePage.status.refuse(failure, byId("drop")),
).then(() => (document.body.ariaBusy = String(livePage.work !== null)));
