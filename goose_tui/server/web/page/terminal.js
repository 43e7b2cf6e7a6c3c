// The terminal, which is textual-serve's client. That keeps its objects to itself: on the window's
// `load` it makes a terminal for each `.textual-terminal`, and opens a WebSocket for it. So we call
// its handler when we want a terminal, and hand it a stand-in for the socket, which outlasts ours.

const makeTerminals = window.onload;
window.onload = null;

const CELL_WIDTH = 0.6; // of the font's size
const CELL_HEIGHT = 1.32;
const SETTLE_MS = 150;
// The grids that the game has layouts for, each with the least font that it is worth.
const GRIDS = [
  [{ columns: 160, rows: 48 }, 14],
  [{ columns: 120, rows: 36 }, 12],
  [{ columns: 80, rows: 24 }, 10],
  [{ columns: 50, rows: 30 }, 11],
];
const LEAST_GRIDS = [{ columns: 80, rows: 24 }, { columns: 42, rows: 28 }];

export const fontIsReady = document.fonts.load('16px "Roboto Mono"').catch(() => {});

function fontSizeFor(width, height) {
  const largest = ({ columns, rows }) => {
    const byHeight = (Math.floor(height / rows) - 0.6) / CELL_HEIGHT; // a row is whole pixels
    return Math.floor(4 * Math.min(width / columns / CELL_WIDTH, byHeight)) / 4;
  };
  const [grid] = GRIDS.find(([grid, least]) => largest(grid) >= least) ?? [];
  return grid ? largest(grid) : Math.max(5, ...LEAST_GRIDS.map(largest));
}

export class Terminal {
  size = null;
  #socket = null;
  #modes = null;
  #fontSize = 0;
  #timer = 0;

  // `send` takes what the terminal has to say. It must not raise a touch screen's keyboard.
  constructor(box, isTouch, send) {
    Object.assign(this, { box, isTouch, send });
    new ResizeObserver(() => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.fit(), SETTLE_MS);
    }).observe(box);
    this.#scrollBySwiping();
  }

  // A terminal cannot change its font, so for another size it is replaced.
  fit() {
    const { clientWidth, clientHeight } = this.box;
    if (!clientWidth || document.querySelector("#question[open]")) return;
    const fontSize = fontSizeFor(clientWidth, clientHeight);
    if (fontSize === this.#fontSize) return window.onresize();
    this.#fontSize = fontSize;
    this.#replace();
  }

  // A new visit begins.
  reset() {
    this.#modes = null;
  }

  // A visit's first output turns on the mouse and the like, which a new terminal needs too.
  write(data) {
    this.#modes ??= data;
    this.#socket.dispatchEvent(new MessageEvent("message", { data }));
  }

  focus() {
    if (!this.isTouch) this.box.querySelector("textarea")?.focus();
  }

  #replace() {
    const terminal = this;
    window.WebSocket = class extends EventTarget {
      constructor(url) {
        super();
        const asked = new URL(url, location).searchParams;
        terminal.#socket = this;
        terminal.#take(["resize", { width: +asked.get("width"), height: +asked.get("height") }]);
      }

      send(text) {
        if (terminal.#socket === this) terminal.#take(JSON.parse(text));
      }
    };
    const element = document.createElement("div");
    element.className = "textual-terminal";
    Object.assign(element.dataset, { fontSize: this.#fontSize, sessionWebsocketUrl: "ws" });
    this.box.replaceChildren(element);
    makeTerminals();
    if (this.isTouch) element.querySelector("textarea").inputMode = "none";
    if (this.#modes) this.write(this.#modes);
    this.focus();
  }

  #take([kind, content]) {
    if (kind === "resize") this.size = content;
    if (kind === "resize" || kind === "stdin") this.send(kind, content);
  }

  // The terminal knows only a mouse's wheel, so a finger that moves turns that.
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
