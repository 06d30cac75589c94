// @ts-check
// The ways in which a map comes to the page.

/**
 * @typedef {object} MapInfo What the server says of a map.
 * @property {string} id
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {Cell | null} from
 * @property {Cell | null} to
 * @property {Cell[]} candidates
 * @property {string[]} notes
 * @property {string[]} warnings
 */

/**
 * @typedef {object} Source What a map is made from. It can be sent again at any time.
 * @property {string} name
 * @property {string} operand What a command calls it.
 * @property {string} note What to know before running that command.
 * @property {string[]} kinds Which options for reading apply to it; none for an empty grid.
 * @property {(options: Options, work: Work) => Promise<MapInfo>} read
 */

/** @type {[RegExp, string[]][]} */
const KINDS_BY_NAME = [
  [/\.ya?ml$/i, ["ros"]],
  [/\.tiff?$/i, ["picture", "raster"]],
  [/\.(asc|npy)$/i, ["raster"]],
  [/\.(png|jpe?g|jfif|gif|bmp|webp|p[bgpn]m)$/i, ["picture"]],
  [/\.(txt|[ct]sv|map|json)$/i, ["text"]],
];

/** @param {string} name */
function kindsOf(name) {
  return KINDS_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? ["picture", "text", "raster"];
}

/**
 * @param {File[]} files A map's file, and any that go with it.
 * @returns {Source}
 */
function filesSource(files, folder = "", note = "Put the file's path in place of its name.") {
  const rank = (/** @type {File} */ file) => (KINDS_BY_NAME.findIndex(([pattern]) => pattern.test(file.name)) + 10) % 10;
  const { name } = [...files].sort((one, other) => rank(one) - rank(other))[0];
  const form = new FormData();
  files.forEach(file => form.append("file", file));
  const read = async (/** @type {Options} */ options, /** @type {Work} */ work) =>
    (await work.post("api/maps", options, form)).json();
  return { name, operand: folder + name, note, kinds: kindsOf(name), read };
}

/**
 * Copies files into memory, as a browser cannot send one again once it has changed on disk.
 * @param {File[]} files
 */
function copiesOf(files) {
  const largest = 256 << 20;
  return Promise.all(files.map(async file => (file.size > largest ? file : new File([await file.arrayBuffer()], file.name))))
    .catch(() => Promise.reject(new Refusal("That could not be read; give a map's file, not a folder.")));
}

/** @param {string[]} names */
async function exampleSource(names) {
  const files = names.map(async name => new File([await (await request("examples/" + name)).blob()], name));
  return filesSource(await Promise.all(files), "examples/", "");
}

/** @returns {Source} */
function blankSource(size = "40x30") {
  const read = async (/** @type {Options} */ _, /** @type {Work} */ work) =>
    (await work.post("api/maps", { size }, null)).json();
  return { name: "Empty grid", operand: size, note: "", kinds: [], read };
}

/**
 * Returns the map that the server was started with and the options that it was read with, if it has one.
 * @returns {Promise<{source: Source, options: Options} | null>}
 */
async function servedSource() {
  const served = async () => (await request("api/start")).json();
  const { name, options } = await served();
  if (name === undefined) {
    return null;
  }
  let isFirst = true;
  const read = async (/** @type {Options} */ asked, /** @type {Work} */ work) => {
    const wasFirst = isFirst;
    isFirst = false;
    const map = await served();
    return wasFirst ? map : (await work.post(`api/maps/${map.id}/load`, {}, asked)).json();
  };
  return { source: { name, operand: name, note: "", kinds: kindsOf(name), read }, options };
}

/**
 * Listens for maps that are dropped, pasted, chosen or picked from the examples.
 * @param {(source: Promise<Source>) => void} open
 */
function watchForSources(open) {
  const chooser = byId("files", HTMLInputElement);
  /** @type {(files: FileList, note?: string) => void} */
  const openFiles = (files, note) => open(copiesOf([...files]).then(copies => filesSource(copies, "", note)));
  byId("choose").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) {
      openFiles(chooser.files);
      chooser.value = "";
    }
  });
  for (const button of byId("examples").querySelectorAll("button")) {
    const names = button.dataset.files?.split(" ");
    button.addEventListener("click", () => open(names ? exampleSource(names) : Promise.resolve(blankSource())));
  }
  document.addEventListener("dragover", event => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      document.body.classList.add("dropping");
    }
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", event => {
    document.body.classList.remove("dropping");
    if (event.dataTransfer?.files.length) {
      event.preventDefault();
      openFiles(event.dataTransfer.files);
    }
  });
  document.addEventListener("paste", event => {
    const note = "First save what you pasted under that name.";
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (event.target instanceof Element && takesText(event.target)) {
      return;
    }
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    if (event.clipboardData?.files.length && !text.includes("\t")) {
      openFiles(event.clipboardData.files, note);
    } else if (text.trim()) {
      open(Promise.resolve(filesSource([new File([text], "pasted.txt")], "", note)));
    }
  });
}
