// @ts-check

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** The controls for options. A control's name is its option's, and an empty or hidden one leaves that out. */
class OptionsForm {
  constructor() {
    this.form = byId("form", HTMLFormElement);
    this.threshold = byId("threshold", HTMLInputElement);
    this.form.addEventListener("submit", event => event.preventDefault());
    this.threshold.addEventListener("input", () => this.setThreshold(this.threshold.value));
    byId("threshold-value").addEventListener("click", () => {
      this.setThreshold("");
      this.threshold.focus();
      this.threshold.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  get mode() {
    return this.radios("mode").value;
  }

  /** @param {string} name */
  radios(name) {
    return /** @type {RadioNodeList} */ (this.form.elements.namedItem(name));
  }

  /** @param {string} name */
  control(name) {
    const control = this.form.elements.namedItem(name);
    return control instanceof HTMLInputElement || control instanceof HTMLSelectElement ? control : null;
  }

  /** @param {string} section */
  controlsIn(section) {
    const controls = byId(section).querySelectorAll("select, input:not([type=radio], [data-cells])");
    return /** @type {Control[]} */ ([...controls]);
  }

  /**
   * Shows only the controls that apply to the mode and the map.
   * @param {Setup} setup
   */
  adapt({ source, reading }) {
    const kinds = [...source.kinds, ...(reading.costs ? ["costs"] : [])];
    document.body.dataset.mode = this.mode;
    byId("reading-options").hidden = kinds.length === 0;
    for (const row of this.form.querySelectorAll("[data-modes], [data-kinds]")) {
      const { dataset } = /** @type {HTMLElement} */ (row);
      const isGiven = (row.querySelector("[name]")?.getAttribute("name") ?? "") in reading;
      row.toggleAttribute("hidden", dataset.modes
        ? !dataset.modes.split(" ").includes(this.mode) : !isGiven && !kinds.some(kind => dataset.kinds?.includes(kind)));
    }
  }

  /**
   * @param {string[]} sections
   * @returns {Options}
   */
  read(...sections) {
    /** @type {Options} */
    const options = {};
    for (const control of sections.flatMap(section => this.controlsIn(section))) {
      const text = control.value.trim();
      if (control.closest("[data-modes][hidden]") || "unset" in control.dataset) {
        continue;
      }
      if (control instanceof HTMLInputElement && control.type === "checkbox") {
        Object.assign(options, control.checked && { [control.name]: true });
      } else if (text) {
        options[control.name] = "list" in control.dataset ? text.split(/\s+/) : text;
      }
    }
    return options;
  }

  /** @param {Options} reading */
  writeReading(reading) {
    for (const control of this.controlsIn("reading-options")) {
      const text = valuesOf(reading[control.name] ?? "").join(" ");
      if (control === this.threshold) {
        this.setThreshold(text);
      } else if (control instanceof HTMLInputElement && control.type === "checkbox") {
        control.checked = text === "true";
      } else {
        control.value = text;
      }
    }
  }

  /** @param {string} text Empty leaves it to the loader. */
  setThreshold(text) {
    this.threshold.value = text || "128";
    this.threshold.toggleAttribute("data-unset", !text);
    this.threshold.ariaValueText = text || "automatic";
    Object.assign(byId("threshold-value"), { textContent: text || "auto", disabled: !text });
  }

  /**
   * @param {string} name
   * @param {Cell[]} cells
   */
  writeCells(name, cells) {
    const control = this.control(name);
    const text = cells.join(" ");
    // What is being typed stays, unless the cells themselves have changed.
    if (control && (control.dataset.cells !== text || control !== document.activeElement)) {
      control.value = control.dataset.cells = text;
    }
  }

  /** @param {string[]} names */
  offerStrategies(names) {
    const select = /** @type {HTMLSelectElement} */ (this.control("strategy"));
    const chosen = select.value;
    // One that has gone stays chosen, since a named strategy is never replaced by another.
    const offered = [...new Set([...names, chosen])].filter(Boolean);
    select.replaceChildren(select.options[0], ...offered.map(name => new Option(name, name)));
    select.value = chosen;
  }

  /**
   * Returns a text of the server's with its options called what the page calls them.
   * @param {string} text
   */
  reword(text) {
    const plain = text.replace(/"([a-z-]+)"(: )?/g, (whole, name, beforeValue) => {
      const label = this.control(name)?.labels?.[0]?.firstChild?.textContent;
      return label ? `\u201c${label}\u201d${beforeValue ? " set to " : ""}` : whole;
    });
    return plain.replace(/^(the|an?|no) /, word => word[0].toUpperCase() + word.slice(1));
  }
}

/**
 * Returns the cells in a text such as "3,4 10, 2".
 * @param {string} text
 * @param {string} option
 * @returns {Cell[]}
 */
function parseCells(text, option) {
  const point = /[([]?\s*(\d+)\s*,\s*(\d+)\s*[)\]]?/g;
  const cells = [...text.matchAll(point)].map(match => /** @type {Cell} */ ([Number(match[1]), Number(match[2])]));
  if (/[^\s,;]/.test(text.replace(point, "")) || (option !== "via" && cells.length > 1)) {
    throw new Refusal("Give a cell as X,Y: its column and then its row, counted from 0 at the top left.", { option });
  }
  return cells;
}
