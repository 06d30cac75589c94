// @ts-check
// The server's HTTP API.

/** @typedef {Record<string, string | number | boolean | string[] | Cell | Cell[] | number[][]>} Options */

/** Something that cannot be done as asked. Its message names the cause and the remedy. */
class Refusal extends Error {
  /**
   * @param {string} message
   * @param {{status?: number, code?: string, option?: string}} [problem]
   */
  constructor(message, problem = {}) {
    super(message);
    this.status = problem.status ?? 0;
    this.mapIsLost = problem.code === "no-map";
    this.option = problem.option ?? "";
  }
}

/** Some requests that are stopped together, and whose progress is asked for under one key. */
class Work {
  static RETRY_MILLIS = [100, 300, 1000];

  constructor() {
    this.controller = new AbortController();
    this.key = crypto.getRandomValues(new Uint32Array(3)).join("-");
    /** What the page is waiting for, until the server says more. */
    this.phase = "working";
    /** @type {number | null} How far it has come, where the page knows that better than the server. */
    this.fraction = null;
  }

  get stopped() {
    return this.controller.signal.aborted;
  }

  /** The server cancels the work of a client that leaves. */
  stop() {
    this.controller.abort();
  }

  check() {
    this.controller.signal.throwIfAborted();
  }

  /**
   * @param {string} path
   * @param {Options} parameters
   * @param {Options | FormData | null} body
   */
  async post(path, parameters, body) {
    const query = new URLSearchParams({ progress: this.key });
    for (const [name, value] of Object.entries(parameters)) {
      valuesOf(value).forEach(text => query.append(name, text));
    }
    const content = !body || body instanceof FormData
      ? { body } : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
    for (let attempt = 0; ; attempt++) {
      try {
        return await request(`${path}?${query}`, { method: "POST", signal: this.controller.signal, ...content });
      } catch (failure) {
        if (!(failure instanceof Refusal && failure.status === 429 && attempt < Work.RETRY_MILLIS.length)) {
          throw failure;
        }
        await this.wait(Work.RETRY_MILLIS[attempt]);
      }
    }
  }

  /**
   * Asks about a map, and returns the answer as the viewer draws it, with the figures and the key that came with it.
   * @param {string} id
   * @param {string} operation
   * @param {Options} options
   */
  async scene(id, operation, options) {
    const response = await this.post(`api/maps/${id}/${operation}`, { format: "scene" }, options);
    const words = new DOMParser().parseFromString(await response.text(), "text/html");
    const scene = await readScene(/** @type {HTMLElement} */ (words.querySelector("main")));
    words.querySelector("main")?.remove();
    this.check();
    return { scene, words };
  }

  /** @param {number} millis */
  async wait(millis) {
    await new Promise(resolve => {
      setTimeout(resolve, millis);
      this.controller.signal.addEventListener("abort", resolve);
    });
    this.check();
  }
}

/**
 * Fetches from the server, and throws a refusal for anything but success.
 * @param {string} path
 * @param {RequestInit} [init]
 */
async function request(path, init = {}) {
  const response = await fetch(path, init).catch(failure => {
    throw init.signal?.aborted ? failure : new Refusal("The server does not answer; start it again, and try again.");
  });
  if (!response.ok) {
    const problem = await response.json().catch(() => ({}));
    throw new Refusal(problem.detail ?? `The server answered ${response.status}.`, { ...problem, status: response.status });
  }
  return response;
}

/**
 * Returns the texts that a command would give an option, one for each time that it is given.
 * @param {Options[string]} value
 * @returns {string[]}
 */
function valuesOf(value) {
  return Array.isArray(value) && typeof value[0] !== "number" ? value.map(String) : [String(value)];
}
