// The terminal, which is textual-serve's client. That script exports nothing: on the window's
// `load` it makes a terminal for each `.textual-terminal`, and opens a WebSocket for it. So we call
// its handler when we want a terminal, and give it a fake socket that survives our reconnections.

const makeTerminals = window.onload;
window.onload = null;

const CELL_WIDTH = 0.6; // of the font's size
const CELL_HEIGHT = 1.32;
const RESIZE_DEBOUNCE_MS = 150;
const CLEAR = new TextEncoder().encode("\x1b[0m\x1b[2J").buffer;
// The grids that the game has layouts for, each with its minimum font size.
const GRIDS = [
  [{ columns: 160, rows: 48 }, 14],
  [{ columns: 120, rows: 36 }, 11],
  [{ columns: 80, rows: 24 }, 10],
];
// On a phone, sideways or upright, every special square still has its picture.
const MIN_GRIDS = [{ columns: 80, rows: 24 }, { columns: 55, rows: 35 }];

export const fontIsReady = document.fonts.load('16px "Roboto Mono"').catch(() => {});

function fontSizeFor(width, height) {
  const largest = ({ columns, rows }) => {
    const byHeight = (Math.floor(height / rows) - 0.6) / CELL_HEIGHT; // a row is whole pixels
    return Math.floor(4 * Math.min(width / columns / CELL_WIDTH, byHeight)) / 4;
  };
  const [grid] = GRIDS.find(([grid, least]) => largest(grid) >= least) ?? [];
  return grid ? largest(grid) : Math.max(5, ...MIN_GRIDS.map(largest));
}

export class Terminal {
  #made = new Map();
  #shown = null;
  #modes = null;
  #fontSize = 0;
  #timer = 0;

  // `send` gets the terminal's messages. The terminal must not open a touch screen's keyboard.
  constructor(box, isTouch, send) {
    Object.assign(this, { box, isTouch, send });
    new ResizeObserver(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.fit(), RESIZE_DEBOUNCE_MS);
    }).observe(box);
    this.#scrollBySwiping();
    // Here ctrl+c copies, as on any page. In the terminal it would quit.
    const allowCopy = (event) => event.ctrlKey && event.keyCode === 67 && event.stopPropagation();
    box.addEventListener("keydown", allowCopy, { capture: true });
  }

  get size() {
    return this.#shown.size;
  }

  // A terminal can neither change its font nor be disposed of, so there is one for each size.
  fit() {
    const { clientWidth, clientHeight } = this.box;
    if (!clientWidth || document.querySelector("#question[open]")) return;
    const fontSize = fontSizeFor(clientWidth, clientHeight);
    if (fontSize === this.#fontSize) return this.#shown.fit();
    if (!this.#made.has(fontSize)) this.#made.set(fontSize, this.#make(fontSize));
    [this.#fontSize, this.#shown] = [fontSize, this.#made.get(fontSize)];
    this.box.replaceChildren(this.#shown.element);
    this.#shown.fit();
    if (this.#modes) this.#feed(this.#modes);
    this.#feed(CLEAR); // of what it showed when it was last in use
    this.send("resize", this.size); // makes the server repaint everything
    this.focus();
  }

  // A new visit begins.
  reset() {
    this.#modes = null;
  }

  // A visit's first output turns on the mouse and the like, which a new terminal needs too.
  write(data) {
    this.#modes ??= data;
    this.#feed(data);
  }

  focus() {
    if (!this.isTouch) this.box.querySelector("textarea")?.focus();
  }

  #feed(data) {
    this.#shown.socket.dispatchEvent(new MessageEvent("message", { data }));
  }

  #make(fontSize) {
    const terminal = this;
    const made = { element: document.createElement("div") };
    window.WebSocket = class extends EventTarget {
      constructor(url) {
        super();
        const asked = new URL(url, location).searchParams;
        made.socket = this;
        made.size = { width: +asked.get("width"), height: +asked.get("height") };
      }

      send(text) {
        const [kind, content] = JSON.parse(text);
        if (kind === "resize") made.size = content;
        const isForwarded = made === terminal.#shown && ["resize", "stdin"].includes(kind);
        if (isForwarded) terminal.send(kind, content);
      }
    };
    made.element.className = "textual-terminal";
    Object.assign(made.element.dataset, { fontSize, sessionWebsocketUrl: "ws" });
    this.box.replaceChildren(made.element);
    makeTerminals();
    made.fit = window.onresize;
    window.onresize = null;
    const input = made.element.querySelector("textarea");
    input.setAttribute("aria-labelledby", "word-game"); // in place of its own, which is English
    if (this.isTouch) input.inputMode = "none";
    return made;
  }

  // The terminal handles only wheel events, so swipes are turned into those.
  #scrollBySwiping() {
    let last = 0;
    this.box.addEventListener("touchstart", ({ touches }) => (last = touches[0].clientY));
    this.box.addEventListener("touchmove", (event) => {
      if (event.touches.length > 1) return; // a pinch, which zooms
      event.preventDefault(); // or the next tap would only stop a fling that nobody sees
      const { clientX, clientY } = event.touches[0];
      const notch = 2 * this.#fontSize * CELL_HEIGHT;
      if (Math.abs(last - clientY) < notch) return;
      const wheel = { deltaY: last - clientY, clientX, clientY, bubbles: true, cancelable: true };
      event.target.dispatchEvent(new WheelEvent("wheel", wheel));
      last = clientY;
    });
  }
}
