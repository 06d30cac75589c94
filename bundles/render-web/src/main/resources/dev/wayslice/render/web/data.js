// @ts-check
// Reads the scenes and colours that the renderer wrote.

/** @typedef {[number, number]} Cell */
/** @typedef {Record<string, Uint8Array | Int32Array | Float32Array>} Arrays */

/**
 * @typedef {object} Marks The cells that stand out.
 * @property {Cell[]} starts
 * @property {Cell[]} goals
 * @property {Cell[]} stops In the order of the visit.
 * @property {Cell[]} [candidates] Cells that are offered as ends.
 */

/**
 * @typedef {object} Layer What one panel draws over the map.
 * @property {Arrays} arrays Its route and its search.
 * @property {Marks} marks
 * @property {Cell[]} jumps The two ends of each in turn.
 * @property {string} status Empty unless it is a result.
 * @property {number} tool The side of a coverage route's tool, or 0.
 * @property {number} expanded
 * @property {Element | null} caption
 */

/**
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {boolean} board Whether it is a small grid, whose cells are shown one by one.
 * @property {Arrays} arrays What covers the whole map: walls, terrain, slices or a field.
 * @property {Frame | null} frame
 * @property {number} pictureCell The picture's pixels to a cell.
 * @property {number} farthest A field's highest cost.
 * @property {Layer[]} layers
 */

const BYTE_ARRAYS = new Set(["walls", "fence", "corners", "shades", "picture", "heat", "steps"]);

/** Where a map lies in the world. */
class Frame {
  /** @param {HTMLDataElement} data The places of cells 0,0 and 1,0 and 0,1. */
  constructor(data) {
    this.places = data.value.trim().split(" ").map(Number);
    this.unit = data.dataset.unit ?? "";
    this.asked = data.dataset.asked === "true";
    const [originX, originY, rightX, rightY] = this.places;
    this.resolution = Math.hypot(rightX - originX, rightY - originY);
  }

  /**
   * Returns a cell's centre as X,Y, with enough decimals to name that cell.
   * @param {Cell} cell
   */
  placeOf([x, y]) {
    const [originX, originY, rightX, rightY, belowX, belowY] = this.places;
    const east = originX + x * (rightX - originX) + y * (belowX - originX);
    const north = originY + x * (rightY - originY) + y * (belowY - originY);
    const decimals = Math.max(4, 2 - Math.floor(Math.log10(this.resolution)));
    return [east, north].map(value => Number(value.toFixed(decimals))).join(",");
  }
}

/**
 * @param {HTMLElement} main
 * @returns {Promise<Scene>}
 */
async function readScene(main) {
  const dataOf = (/** @type {string} */ id) => /** @type {HTMLDataElement | null} */ (main.querySelector("#" + id));
  const frame = dataOf("frame");
  return {
    width: Number(main.dataset.width),
    height: Number(main.dataset.height),
    board: main.dataset.board === "true",
    frame: frame && new Frame(frame),
    pictureCell: Number(dataOf("picture-cell")?.value ?? 1),
    farthest: Number(dataOf("farthest")?.value ?? 0),
    arrays: await readArrays(main),
    layers: await Promise.all([...main.querySelectorAll("figure")].map(readLayer)),
  };
}

/**
 * @param {HTMLElement} figure
 * @returns {Promise<Layer>}
 */
async function readLayer(figure) {
  const arrays = await readArrays(figure);
  const cells = (/** @type {string} */ name) => Array.from(
    { length: (arrays[name]?.length ?? 0) / 2 },
    (_, i) => /** @type {Cell} */ ([arrays[name][2 * i], arrays[name][2 * i + 1]]));
  return {
    arrays,
    marks: { starts: cells("starts"), goals: cells("goals"), stops: cells("stops") },
    jumps: cells("jumps"),
    status: figure.dataset.status ?? "",
    tool: Number(figure.dataset.tool ?? 0),
    expanded: Number(figure.dataset.expanded ?? 0),
    caption: figure.querySelector("figcaption"),
  };
}

/**
 * Returns the arrays that lie directly inside an element, by name.
 * @param {Element} element
 */
async function readArrays(element) {
  /** @type {Arrays} */
  const arrays = {};
  for (const script of element.querySelectorAll(":scope > script")) {
    const name = script.getAttribute("data-name") ?? "";
    const buffer = await inflate(script.textContent ?? "");
    arrays[name] = BYTE_ARRAYS.has(name) ? new Uint8Array(buffer)
      : name === "costs" ? new Float32Array(buffer) : addUp(new Int32Array(buffer));
  }
  return arrays;
}

/** @param {string} base64 */
function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/** @param {Int32Array} differences */
function addUp(differences) {
  for (let i = 1; i < differences.length; i++) {
    differences[i] += differences[i - 1];
  }
  return differences;
}

/**
 * Returns a scene's original picture. Browsers cannot read some formats, such as TIFF and PGM, and then it is null.
 * @param {Scene} scene
 */
async function readPicture(scene) {
  const bytes = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (scene.arrays.picture);
  return bytes ? createImageBitmap(new Blob([bytes])).catch(() => null) : null;
}

/** @param {string} name */
function cssColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue("--" + name).trim();
}

/** @param {string} name */
function pixelColour(name, opacity = 255) {
  return pixelOf(cssColour(name), opacity);
}

/**
 * Returns a colour as the 32 bits of a canvas pixel, with red in the lowest byte.
 * @param {string} hex
 */
function pixelOf(hex, opacity = 255) {
  const rgb = parseInt(hex.trim().slice(1), 16);
  return (opacity << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

/**
 * Returns an element that the page is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) {
    throw new Error(`The page has no ${id}.`);
  }
  return /** @type {T} */ (element);
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} value */
function numberText(value, decimals = 2) {
  return value.toLocaleString("en", { maximumFractionDigits: decimals });
}

/**
 * Copies an element's text and says so on the button. Where the clipboard is closed to the page, it selects the text.
 * @param {HTMLElement} source
 * @param {HTMLElement} button
 */
async function copyText(source, button) {
  button.dataset.label ??= button.textContent ?? "";
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    button.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(source);
    button.textContent = "Selected";
  }
  setTimeout(() => (button.textContent = button.dataset.label ?? ""), 1500);
}
