// @ts-check

/** @typedef {{name: string, subjects: string[]}} Format */

/** Saves the answer, or the map alone, in the format of any renderer. */
class Downloads {
  /** @type {Record<string, string>} */
  static SUBJECTS = { solve: "result", cover: "result", field: "field", slice: "slices", show: "map" };

  /** @param {LivePage} page */
  constructor(page) {
    this.page = page;
    this.select = byId("format", HTMLSelectElement);
    /** @type {Format[]} */
    this.formats = [];
    /** @type {Question | null} */
    this.question = null;
    this.chosen = "answer png";
    this.offered = "";
    this.select.addEventListener("change", () => (this.chosen = this.select.value));
    byId("download").addEventListener("click", () => this.save());
  }

  /** @param {Question | null} question */
  offer(question) {
    this.question = question;
    const groups = [...(question ? [["answer", question.operation]] : []), ["map", "show"]];
    const choices = groups.flatMap(([group, operation]) => this.formats
      .filter(({ subjects }) => subjects.includes(Downloads.SUBJECTS[operation]))
      .map(({ name }) => `${group} ${name}`).sort());
    if (this.offered !== choices.join()) {
      this.offered = choices.join();
      this.select.replaceChildren(...choices.map(choice => new Option(`The ${choice.replace(" ", " as ")}`, choice)));
      this.select.value = [this.chosen, "answer png", "map png"].find(choice => choices.includes(choice)) ?? choices[0];
    }
  }

  async save() {
    const { maps, status, setups: { present: setup } } = this.page;
    const [group, format] = this.select.value.split(" ");
    if (!setup || !format) {
      return;
    }
    const { operation, options } = group === "answer" && this.question ? this.question
      : { operation: "show", options: { ...(setup.from && { from: setup.from }), ...(setup.to && { to: setup.to }) } };
    const work = new Work();
    byId("losses").textContent = "";
    if (byId("take").contains(status.refusal)) {
      status.clear();
    }
    try {
      await status.watch(work, maps.use(setup, work, async ({ info }) => {
        work.phase = `writing the ${format}`;
        const asked = operation === "slice" ? { ...options, overlay: true } : options;
        const response = await work.post(`api/maps/${info.id}/${operation}`, { format }, asked);
        const stem = setup.source.name.replace(/^.*[\\/]|\.\w+$/g, "");
        const bytes = await response.blob();
        const href = URL.createObjectURL(bytes);
        // A format of several files comes as an archive.
        const extension = bytes.type === "application/zip" ? "zip" : format;
        Object.assign(element("a"), { href, download: `${stem}-${operation}.${extension}` }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
        const losses = JSON.parse(response.headers.get("Wayslice-Warnings") ?? "[]").join("; ");
        byId("losses").textContent = losses && this.page.form.reword(`Saved, but ${losses}.`);
      }));
    } catch (failure) {
      if (!work.stopped) {
        status.refuse(failure, this.select);
      }
    }
  }
}
