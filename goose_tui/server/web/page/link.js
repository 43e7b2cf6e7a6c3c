// The socket to the server. When it is lost, it comes back by itself.

const Socket = window.WebSocket; // terminal.js puts a stand-in in its place
const QUIET_MS = 20000;
const ANSWER_MS = 6000;
const ECHO_MS = 1000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;

export class Link {
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  #isWanted = false;
  #isAwaiting = false;

  // The listener gives `arrival()`, and hears `opened()`, `output(bytes)`, `lost()` and each
  // message by the name of its kind.
  constructor(listener) {
    this.listener = listener;
    const wake = () => this.#isWanted && !document.hidden && this.#check();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
  }

  connect() {
    this.#drop();
    this.#isWanted = true;
    const socket = (this.#socket = new Socket(new URL("ws", location).href.replace("http", "ws")));
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      this.listener.opened();
      this.send("hello", this.listener.arrival());
    };
    socket.onmessage = ({ data }) => this.#take(data);
    socket.onclose = () => this.#lose();
    this.#after(ANSWER_MS, () => this.#lose());
  }

  // Whatever gets no answer makes it check that the server is still there.
  send(...message) {
    if (this.#socket?.readyState !== Socket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!this.#isAwaiting) this.#after(ECHO_MS, () => this.#check());
    this.#isAwaiting = true;
  }

  #take(data) {
    this.#isAwaiting = false;
    this.#after(QUIET_MS, () => this.#check());
    if (typeof data !== "string") return this.listener.output(data);
    const [kind, content] = JSON.parse(data);
    if (kind === "view") this.#retry = FIRST_RETRY_MS;
    if (kind === "end") {
      this.#drop();
      this.#isWanted = content.next === "wait";
      if (this.#isWanted) this.#retryLater();
    }
    this.listener[kind]?.(content);
  }

  // A phone that has slept may hold a dead socket that looks open.
  #check() {
    if (!this.#socket) return this.connect();
    this.send("ping", "");
    this.#after(ANSWER_MS, () => this.#lose());
  }

  #lose() {
    this.#drop();
    this.#retryLater();
    this.listener.lost();
  }

  // With some chance in it, so that after a restart not everyone knocks at once.
  #retryLater() {
    this.#after(this.#retry * (0.5 + Math.random()), () => this.connect());
    this.#retry = Math.min(this.#retry * 2, LAST_RETRY_MS);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  #after(milliseconds, deed) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(deed, milliseconds);
  }
}
