// @ts-check

/** The words beside the map: the answer, its key, its figures and its command. */
class AnswerReport {
  /** @param {OptionsForm} form */
  constructor(form) {
    this.form = form;
    byId("copy").addEventListener("click", () => copyText(byId("command"), byId("copy")));
  }

  /**
   * @param {Setup} setup
   * @param {OpenMap | null} map
   * @param {Answer} answer
   * @param {Ground | null} ground
   */
  write({ source }, map, answer, ground) {
    const key = (answer.key ?? (map ? keyOf(map.words) : []))
      .filter(entry => ground?.showsCells || !entry.matches("[data-colour=wall], [data-colour=fence], [data-colour=terrain]"));
    const showsTaken = ground?.picture && !ground.arrays.heat;
    const notes = answer.notes ?? map?.info.notes ?? [];
    document.title = `${source.name} \u2013 Wayslice`;
    byId("name").textContent = source.name + (map ? ` \u00b7 ${map.info.width} \u00d7 ${map.info.height}` : "");
    this.writeOutcome(answer);
    byId("key").replaceChildren(...key.map(entry =>
      (showsTaken && entry.matches("[data-colour=wall]") ? keyEntry("taken", "taken for wall") : entry)));
    byId("chart").replaceChildren(...answer.chart ?? []);
    byId("chart").querySelectorAll("small:has(b)").forEach(({ lastChild }) =>
      lastChild?.replaceWith(this.form.reword(lastChild.textContent ?? "")));
    byId("figures").replaceChildren(...(answer.figures ?? []).flatMap(([name, value]) => [element("dt", name), element("dd", value)]));
    byId("notes").replaceChildren(...notes.map(note => element("li", this.form.reword(note))));
    byId("warnings").replaceChildren(...(map?.info.warnings ?? []).map(text => element("li", this.form.reword(text))));
  }

  /** @param {Answer} answer */
  writeOutcome({ headline, summary }) {
    // Set only when it changes, since a screen reader speaks it.
    if (byId("headline").textContent !== headline) {
      byId("headline").textContent = headline;
    }
    byId("summary").textContent = summary;
  }

  /**
   * @param {Setup} setup
   * @param {Question[]} questions
   * @param {boolean} readsAlike
   */
  writeCommand(setup, questions, readsAlike) {
    byId("commanding").hidden = questions.length === 0;
    const command = questions.length > 0 ? commandOf(setup, questions, readsAlike) : "";
    // An option is kept on one line, which would otherwise break after its dashes.
    byId("command").replaceChildren(...command.split(/(--[a-z-]+)/).map((part, i) => (i % 2 ? element("span", part) : part)));
    byId("command-note").textContent = setup.source.note;
  }

  /**
   * @param {Cell[]} candidates
   * @param {(cell: Cell) => void} pick
   */
  offer(candidates, pick) {
    const list = byId("candidates");
    const labels = candidates.map((cell, i) => `${candidateName(i)}: ${cell}`);
    // The buttons stay while they are the same, so that the focus does.
    if (!areEqual(labels, [...list.children].map(button => button.textContent))) {
      list.replaceChildren(...candidates.map((cell, i) => Object.assign(element("button", labels[i]), { onclick: () => pick(cell) })));
    }
  }
}
