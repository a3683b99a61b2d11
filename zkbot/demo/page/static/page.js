// The row of phones, kept in step with the server's snapshots.

import { button, post } from "./dom.js";
import { Phone } from "./phone.js";
import { setClock, showTimes } from "./text.js";
import { translate, word } from "./words.js";

const FEWEST = 2;

const find = (id) => document.getElementById(id);
const phones = [];
let state = null;
let wanted = Number.parseInt(new URLSearchParams(location.search).get("phones"), 10) || FEWEST;

function paint() {
  if (document.documentElement.lang !== state.language) {
    document.documentElement.lang = state.language;
    translate(document);
  }
  for (const choice of find("languages").children) {
    choice.setAttribute("aria-pressed", choice.lang === state.language);
  }
  find("limits").hidden = false;
  find("real-limits").disabled = !state.limits.switchable;
  find("real-limits").setAttribute("aria-checked", state.limits.real);
  const note = word(state.limits.real ? "limitsReal" : "limitsLifted");
  if (find("limits-note").textContent !== note) find("limits-note").textContent = note;
  wanted = Math.min(Math.max(wanted, FEWEST), state.phones.length);
  while (phones.length > wanted) {
    phones.pop().node.remove();
    find("names").lastChild.remove();
  }
  while (phones.length < wanted) {
    const seat = phones.length;
    const phone = new Phone(state.phones[seat].id, seat);
    phones.push(phone);
    find("phones").append(phone.node);
    find("names").append(button({ onclick: () => phone.visit() }));
  }
  phones.forEach((phone, seat) => {
    phone.update(state);
    find("names").children[seat].textContent = phone.person.name;
  });
  showTimes();
  // Not `disabled`, which would drop the focus of whoever has just pressed it.
  find("add-phone").setAttribute("aria-disabled", wanted === state.phones.length);
  find("remove-phone").setAttribute("aria-disabled", wanted === FEWEST);
}

function changePhones(by) {
  if (!state) return;
  wanted += by;
  paint();
  history.replaceState(null, "", `?phones=${wanted}`);
  if (by > 0) phones.at(-1).node.scrollIntoView({ inline: "nearest", block: "nearest" });
}

function connect() {
  const events = new EventSource("/page/events");
  events.onmessage = (event) => {
    // After a break this may be a new server, whose message numbers start again.
    if (state && !find("offline").hidden) return location.reload();
    find("offline").hidden = true;
    state = JSON.parse(event.data);
    setClock(state.now);
    paint();
  };
  events.onerror = () => (find("offline").hidden = false);
}

find("add-phone").onclick = () => changePhones(1);
find("remove-phone").onclick = () => changePhones(-1);
find("real-limits").onclick = () => post("limits", { real: !state.limits.real }).catch(() => {});
for (const choice of find("languages").children) {
  // A failure means the server is gone, which the banner already says.
  choice.onclick = () => post("language", { language: choice.lang }).catch(() => {});
}
translate(document);
connect();
