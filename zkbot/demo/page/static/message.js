// One message on one phone.

import { button, element } from "./dom.js";
import { formatted } from "./text.js";
import { translate } from "./words.js";

export class MessageView {
  #parts = new Map();

  constructor(message, { own, seat }, actions) {
    this.actions = actions;
    this.node = element("article", { className: "message", dataset: { serial: message.serial, seat } });
    this.node.classList.toggle("service", Boolean(message.service));
    this.node.classList.toggle("own", own);
    this.node.classList.toggle("bot", message.sender === null);
    this.node.classList.toggle("ephemeral", message.ephemeral);
    if (message.service) {
      this.node.append(...notice(message.service));
    } else {
      this.bubble = element("div", { className: "bubble" }, heading(message), quote(message.quote));
      this.node.append(this.bubble);
    }
    this.update(message);
    translate(this.node);
  }

  update(message) {
    this.message = message;
    if (message.service) return;
    const { photo, document: file, text, entities, buttons } = message;
    this.#part("media", this.bubble, [photo, file], () => media(photo, file));
    this.#part("text", this.bubble, [text, entities], () => formatted(text, entities, this.actions));
    this.#part("meta", this.bubble, message.date, () => this.#meta());
    this.#part("keyboard", this.node, buttons, () => this.#keyboard());
  }

  // Only what changed is rebuilt: a picture does not flicker, and a press in progress is not lost.
  #part(name, parent, content, build) {
    const signature = JSON.stringify(content);
    const old = this.#parts.get(name);
    if (old?.signature === signature) return;
    const node = build();
    translate(node);
    if (old) old.node.replaceWith(node);
    else parent.append(node);
    this.#parts.set(name, { signature, node });
  }

  #meta() {
    const time = new Date(this.message.date * 1000).toTimeString().slice(0, 5);
    const onclick = () => this.actions.reply(this.message);
    const reply = button({ className: "reply", dataset: { label: "reply" }, onclick }, "↩\uFE0E");
    return element("div", { className: "meta" }, reply, element("time", {}, time));
  }

  #keyboard() {
    const rows = this.message.buttons.map((row) =>
      element("div", { className: "row" }, ...row.map((key) => this.#key(key))),
    );
    return element("div", { className: "keyboard", onkeydown: moveByArrows }, ...rows);
  }

  #key({ label, data, url, style, disabled }) {
    const node = button({ className: "key", disabled, dataset: { style: style ?? "plain" } }, label);
    node.classList.toggle("outward", Boolean(url));
    node.onclick = async () => {
      node.setAttribute("aria-busy", "true");
      await (url ? this.actions.open(url) : this.actions.press(this.message.serial, data));
      node.removeAttribute("aria-busy");
    };
    return node;
  }
}

function heading({ name, ephemeral }) {
  const mark = ephemeral && element("span", { className: "only-you", dataset: { text: "ephemeral" } });
  return element("div", { className: "heading" }, element("bdi", { className: "name" }, name), mark);
}

function quote(source) {
  if (!source) return null;
  const name = element("bdi", { className: "name" }, source.name);
  return element("div", { className: "quote" }, name, element("span", {}, source.text));
}

function notice(service) {
  const person = service.new_chat_members?.[0] ?? service.left_chat_member;
  const text = person ? (service.left_chat_member ? "leaves" : "joins") : "groupChanged";
  return [element("bdi", {}, person?.first_name), " ", element("span", { dataset: { text } })];
}

function media(photo, file) {
  const node = element("div", { className: "media" });
  if (photo) {
    const [width, height] = photo.size;
    const image = element("img", { src: photo.url, width, height, alt: "" });
    const link = { className: "photo", href: photo.url, target: "_blank", dataset: { label: "picture" } };
    node.append(element("a", link, image));
  }
  if (file) {
    const size = element("small", {}, `${Math.ceil(file.bytes / 1000)} kB`);
    const label = element("span", {}, element("bdi", {}, file.name), size);
    node.append(element("a", { className: "document", href: file.url, download: file.name }, label));
  }
  return node;
}

function moveByArrows(event) {
  const key = event.target;
  const keys = [...event.currentTarget.querySelectorAll(".key:enabled")];
  const column = [...key.parentNode.children].indexOf(key);
  const inRow = (row) => row?.children[Math.min(column, row.children.length - 1)];
  const target = {
    ArrowLeft: keys[keys.indexOf(key) - 1],
    ArrowRight: keys[keys.indexOf(key) + 1],
    ArrowUp: inRow(key.parentNode.previousSibling),
    ArrowDown: inRow(key.parentNode.nextSibling),
  }[event.key];
  if (target && !event.altKey) {
    event.preventDefault();
    target.focus();
  }
}
