// Asks for a name, and then joins the link, the terminal and the keypad. Whatever comes from the
// server is shown as text, and never as HTML.

import { Keypad } from "./keypad.js";
import { Link } from "./link.js";
import { Terminal, fontIsReady } from "./terminal.js";
import { language, speak, speaks, wordFor } from "./words.js";

const $ = (selector) => document.querySelector(selector);
const HOME = new URL(".", location);
const TAB = Math.random().toString(36).slice(2);
const isTouch = matchMedia("(pointer: coarse)").matches;

let table = location.pathname.slice(HOME.pathname.length).toUpperCase();
let word = location.hash.slice(1, 41);
let reason = ""; // that the server gave for being away
let profile, link, terminal, keypad, sound;

// Storage may be off or full. Then the name is asked for at each reload.
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(HOME.pathname + key));
  } catch {
    return null;
  }
}

function keep(key, value) {
  try {
    localStorage.setItem(HOME.pathname + key, JSON.stringify(value));
  } catch {}
}

// The address bar has the table's link, without any secret, so it can be shared.
function goTo(code, rejoinWord) {
  if (rejoinWord || (word && code === table)) keep("seat", { table: code, word: rejoinWord });
  [table, word] = [code, rejoinWord];
  if (location.href !== HOME + code) history.replaceState(null, "", HOME + code);
}

function showDoor(part) {
  $("#game").hidden = true;
  $("#door").hidden = false;
  for (const each of document.querySelectorAll(".card > [id]")) each.hidden = each.id !== part;
  keypad?.putAway();
  document.title = wordFor("game");
}

function notify(words) {
  $("#notice").textContent = words;
  $("#notice").hidden = !words;
  if (words) keypad?.putAway();
  if (words) document.title = wordFor("game");
}

function askName(problem = "") {
  showDoor("naming");
  $("#naming .problem").textContent = problem;
  $("#name").focus();
}

async function enter() {
  await fontIsReady;
  $("#door").hidden = true;
  $("#game").hidden = false;
  notify(wordFor("connecting"));
  terminal.fit();
  terminal.focus();
  link.connect();
}

// If the socket is refused while the page answers, the page knows why, and renews the cookie.
async function lookForRefusal() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 403) location.reload();
}

function ring() {
  navigator.vibrate?.(60);
  sound ??= new AudioContext();
  sound.resume();
  if (sound.state !== "running") return;
  const now = sound.currentTime;
  const tone = new OscillatorNode(sound, { frequency: 880 });
  const volume = new GainNode(sound);
  volume.gain.setValueAtTime(0.1, now).exponentialRampToValueAtTime(0.001, now + 0.4);
  tone.connect(volume).connect(sound.destination);
  tone.start(now);
  tone.stop(now + 0.4);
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
  bell: ring,

  view(view) {
    notify((reason = ""));
    document.title = view.title;
    document.documentElement.dataset.theme = view.theme;
    if (JSON.stringify(profile) !== JSON.stringify(view.profile)) keep("profile", view.profile);
    profile = view.profile;
    goTo(view.table, view.word);
    keypad?.show(view);
    if (!speaks(view.language)) speak(view.language, HOME.pathname).then(() => keypad?.reword());
  },

  lost() {
    notify(reason || wordFor("lost"));
    lookForRefusal();
  },

  end({ words, next }) {
    if (next === "wait") return notify((reason = words));
    if (next === "name") return askName(words);
    if (next === "lobby") goTo(table, "");
    showDoor("farewell");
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
  profile = recall("profile");
  const seat = recall("seat");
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
if (publicUrl && new URL(publicUrl).origin !== location.origin) showDoor("elsewhere");
else if (!navigator.cookieEnabled) showDoor("no-cookie");
else begin();
