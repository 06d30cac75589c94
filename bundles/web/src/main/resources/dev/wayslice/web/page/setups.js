// @ts-check

/**
 * @typedef {object} Edit A stroke of the brush or the eraser.
 * @property {"block" | "clear"} kind
 * @property {number[][]} rectangles Each is its left, top, right and bottom cell.
 */

/**
 * @typedef {object} Setup A map as the user has made it, with its ends. It is never changed, only replaced.
 * @property {Source} source
 * @property {Options} reading The options for reading it.
 * @property {Options} readEnds The ends that it is read with: they help to decide what is wall and what is outside.
 * @property {Edit[]} edits
 * @property {Cell | null} from Null leaves it to the map.
 * @property {Cell | null} to Null leaves it to the map.
 * @property {Cell[]} stops
 */

/** The present setup, and those that undo and redo lead to. */
class Setups {
  static KEPT = 200;

  constructor() {
    /** @type {Setup[]} */
    this.past = [];
    /** @type {Setup | null} */
    this.present = null;
    /** @type {Setup[]} */
    this.future = [];
  }

  /**
   * Takes a step that can be undone.
   * @param {Setup} setup
   */
  push(setup) {
    this.past = [...this.past, ...(this.present ? [this.present] : [])].slice(-Setups.KEPT);
    this.present = setup;
    this.future = [];
  }

  /**
   * Changes some of the present setup, in a new step or as a part of the last one.
   * @param {Partial<Setup>} changes
   * @param {boolean} isNewStep
   */
  change(changes, isNewStep) {
    if (this.present && isNewStep) {
      this.push({ ...this.present, ...changes });
    } else if (this.present) {
      this.present = { ...this.present, ...changes };
    }
  }

  undo() {
    this.shift(this.past, this.future);
  }

  redo() {
    this.shift(this.future, this.past);
  }

  /**
   * @param {Setup[]} from
   * @param {Setup[]} to
   */
  shift(from, to) {
    const next = from.pop();
    if (next && this.present) {
      to.push(this.present);
      this.present = next;
    }
  }
}
