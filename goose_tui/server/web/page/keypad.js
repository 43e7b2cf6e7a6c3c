// The buttons and the text field of a touch screen. The server says which to show.

import { wordFor } from "./words.js";

const ARROWS = ["left", "up", "down", "right"];
const DEBOUNCE_MS = 1200;

const $ = (selector) => document.querySelector(selector);

export class Keypad {
  #shown = {};
  #row = [[], false];
  #mainId = null;
  #ignoreUntil = 0;
  #asked = null;

  constructor(send) {
    this.send = send;
    $("#keypad").hidden = false;
    $("#main").onclick = () => this.#pressMain();
    $("#more").onclick = () => $("#more").close();
    $("#question form").onsubmit = (event) => {
      event.preventDefault();
      send("answer", $("#answer").value);
    };
    $("#question [type=button]").onclick = $("#question").oncancel = () => send("press", "cancel");
  }

  show({ keypad: [main, arrows, inView, more], question }) {
    this.#showMain(main);
    for (const way of ARROWS) {
      const [id, label] = arrows[way] ?? [];
      Object.assign($(`#${way}`), { hidden: !id, ariaLabel: label, onclick: this.#clickHandler(id) });
    }
    $("#thumbs").classList.toggle("crowded", Object.keys(arrows).length > 2);
    this.#row = [inView, more.length > 0];
    this.refreshLabels();
    this.#fill("#more .list", more);
    this.#ask(question);
  }

  // The server labels every button except More.
  refreshLabels() {
    const [inView, hasMore] = this.#row;
    this.#fill("#in-view", hasMore ? [...inView, [null, wordFor("more")]] : inView);
  }

  closeDialogs() {
    $("#more").close();
    this.#ask(null);
  }

  // Someone who keeps tapping Throw must not begin a rematch by accident. So when the button
  // becomes Rematch, it works only after a moment without taps.
  #showMain(main) {
    const [id, label, isDue] = main ?? [];
    if (id !== this.#mainId) this.#ignoreUntil = performance.now() + DEBOUNCE_MS;
    this.#mainId = id;
    $("#main").textContent = label;
    $("#main").classList.toggle("resting", !isDue);
    $("#main").classList.toggle("absent", !id);
  }

  #pressMain() {
    const isIgnored = this.#mainId === "rematch" && performance.now() < this.#ignoreUntil;
    if (isIgnored) this.#ignoreUntil = performance.now() + DEBOUNCE_MS;
    else if (this.#mainId) this.send("press", this.#mainId);
  }

  #clickHandler(id) {
    return id === null ? () => this.#showMore() : () => this.send("press", id);
  }

  #showMore() {
    $("#more").showModal();
    $("#more .list").scrollTop = 0;
  }

  // Buttons that have not changed stay, since a finger may be on one.
  #fill(selector, buttons) {
    if (this.#shown[selector] === JSON.stringify(buttons)) return;
    this.#shown[selector] = JSON.stringify(buttons);
    const made = buttons.map(([id, textContent]) =>
      Object.assign(document.createElement("button"), { textContent, onclick: this.#clickHandler(id) }),
    );
    $(selector).replaceChildren(...made);
  }

  #ask(question) {
    if (question) {
      $("#question label").textContent = question.words;
      $("#question .problem").textContent = question.problem;
    }
    if (question && (question.words !== this.#asked || !$("#question").open)) {
      $("#answer").value = question.suggestion;
      if (!$("#question").open) $("#question").showModal();
      $("#answer").select();
    } else if (!question) {
      $("#question").close();
    }
    this.#asked = question?.words;
  }
}
