// Asks for a name, and then wires up the link, the terminal and the keypad. Whatever comes from the
// server is shown as text, and never as HTML.

import { Keypad } from "./keypad.js";
import { Link } from "./link.js";
import { play } from "./sound.js";
import { Terminal, fontIsReady } from "./terminal.js";
import { language, setLanguage, hasLanguage, wordFor } from "./words.js";

const $ = (selector) => document.querySelector(selector);
const HOME = new URL(".", location);
const TAB = Math.random().toString(36).slice(2);
const BELL = [[0, 0.2, 880, 880, 0.07, 0.005]];
const isTouch = matchMedia("(pointer: coarse)").matches;

let table = location.pathname.slice(HOME.pathname.length).toUpperCase();
let word = location.hash.slice(1, 41);
let reason = ""; // that the server gave for closing the connection
let profile, link, terminal, keypad;

// Storage may be off or full. Then the name is asked for at each reload.
function load(key) {
  try {
    return JSON.parse(localStorage.getItem(HOME.pathname + key));
  } catch {
    return null;
  }
}

function store(key, value) {
  try {
    localStorage.setItem(HOME.pathname + key, JSON.stringify(value));
  } catch {}
}

// The address bar has the table's link, without any secret, so it can be shared.
function goTo(code, rejoinWord) {
  if (rejoinWord || (word && code === table)) store("seat", { table: code, word: rejoinWord });
  [table, word] = [code, rejoinWord];
  if (location.href !== HOME + code) history.replaceState(null, "", HOME + code);
}

function showCard(part) {
  $("#game").hidden = true;
  $("#cover").hidden = false;
  for (const each of document.querySelectorAll(".card > [id]")) each.hidden = each.id !== part;
  keypad?.closeDialogs();
  document.title = wordFor("game");
}

function notify(words) {
  $("#notice").textContent = words;
  $("#notice").hidden = !words;
  if (words) keypad?.closeDialogs();
  if (words) document.title = wordFor("game");
}

function askName(problem = "") {
  showCard("naming");
  $("#naming .problem").textContent = problem;
  $("#name").focus();
}

async function enter() {
  await fontIsReady;
  $("#cover").hidden = true;
  $("#game").hidden = false;
  notify(wordFor("connecting"));
  terminal.fit();
  terminal.focus();
  link.connect();
}

// If the socket was refused, fetching the page renews the cookie, or shows why it is refused.
async function reloadIfRefused() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 403) location.reload();
}

function playBell() {
  navigator.vibrate?.(60);
  play(BELL);
}

const listener = {
  arrival: () => ({
    profile,
    window: terminal.size,
    table,
    word,
    tab: TAB,
    is_touch: isTouch,
    language: language(),
    is_light: matchMedia("(prefers-color-scheme: light)").matches,
  }),
  opened: () => terminal.reset(),
  output: (data) => terminal.write(data),
  bell: playBell,
  sound: play,

  view(view) {
    notify((reason = ""));
    document.title = view.title;
    document.documentElement.dataset.theme = view.theme;
    if (JSON.stringify(profile) !== JSON.stringify(view.profile)) store("profile", view.profile);
    profile = view.profile;
    goTo(view.table, view.word);
    keypad?.show(view);
    if (!hasLanguage(view.language)) setLanguage(view.language, HOME.pathname).then(() => keypad?.refreshLabels());
  },

  lost() {
    notify(reason || wordFor("lost"));
    reloadIfRefused();
  },

  end({ words, next }) {
    if (next === "wait") return notify((reason = words));
    if (next === "name") return askName(words);
    if (next === "lobby") goTo(table, "");
    showCard("farewell");
    $("#farewell p").textContent = words;
    $("#again").hidden = next === "lobby";
    $("#lobby").hidden = !table && next !== "lobby";
    $("#lobby").classList.toggle("main", next === "lobby");
    $(next === "lobby" ? "#lobby" : "#again").focus();
  },
};

function begin() {
  const send = (...message) => link.send(...message);
  link = new Link(listener);
  terminal = new Terminal($("#window"), isTouch, send);
  keypad = isTouch ? new Keypad(send) : null;
  profile = load("profile");
  const seat = load("seat");
  goTo(table, word || (seat?.table === table ? seat.word : ""));

  $("#naming").onsubmit = (event) => {
    event.preventDefault();
    profile = { name: $("#name").value.trim() };
    enter();
  };
  $("#again").onclick = enter;
  $("#lobby").onclick = () => {
    goTo("", "");
    enter();
  };
  $("#window").onclick = () => terminal.focus();
  $("#question").onclose = () => terminal.fit(); // the phone may have been turned meanwhile
  if (profile) enter();
  else askName();
}

const { publicUrl } = document.body.dataset;
if (publicUrl && new URL(publicUrl).origin !== location.origin) showCard("elsewhere");
else if (!navigator.cookieEnabled) showCard("no-cookie");
else begin();
