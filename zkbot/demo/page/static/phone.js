// One person's phone: two chats, a composer, and the bot's toasts and alerts.

import { ChatView } from "./chat.js";
import { Composer } from "./composer.js";
import { post } from "./dom.js";
import { showApp } from "./frame.js";
import { translate, word } from "./words.js";

const TOAST_MS = 4000;

export class Phone {
  #current = "group";
  #toastTimer = null;

  constructor(id, seat) {
    this.id = id;
    this.node = document.getElementById("phone").content.firstElementChild.cloneNode(true);
    this.node.dataset.seat = seat;
    const actions = {
      say: (text, replyTo) => this.#ask("say", { text, reply_to: replyTo }),
      command: (command) => this.#command(command),
      press: (message, data) => this.#press(message, data),
      open: (url) => this.#open(url),
      reply: (message) => this.composer.reply(message),
    };
    this.composer = new Composer(this.#find(".footer"), actions);
    this.chats = {};
    this.tabs = {};
    for (const [name, other] of [["group", "private"], ["private", "group"]]) {
      const panel = this.#find(`.chat[data-chat=${name}]`);
      const tab = this.#find(`[role=tab][data-chat=${name}]`);
      tab.id = `tab-${id}-${name}`;
      panel.setAttribute("aria-labelledby", tab.id);
      panel.onscroll = () => this.#paintFrame();
      tab.onclick = () => this.#show(name);
      tab.onkeydown = (event) => {
        if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
        event.preventDefault();
        this.#show(other);
        this.tabs[other].focus();
      };
      this.chats[name] = new ChatView(panel, id, actions);
      this.tabs[name] = tab;
    }
    this.#find(".start").onclick = () => this.#command("/start");
    this.#find(".to-newest").onclick = () => {
      this.#chat.toNewest();
      this.#chat.node.focus();
    };
    translate(this.node);
  }

  update(state) {
    this.bot = state.bot;
    this.person = state.phones.find((phone) => phone.id === this.id);
    const { name, chats } = this.person;
    this.node.dataset.person = name;
    this.node.setAttribute("aria-label", name);
    this.#find(".owner bdi").textContent = name;
    this.#find(".avatar").textContent = [...name][0] ?? "";
    this.tabs.group.querySelector("bdi").textContent = state.group;
    this.tabs.private.querySelector("bdi").textContent = state.bot.name;
    this.#find(".about").textContent = state.bot.description;
    const seats = state.phones.map((phone) => phone.id);
    for (const [key, chat] of Object.entries(this.chats)) {
      chat.update(chats[key].messages.map((serial) => state.messages[serial]), seats);
    }
    this.#paintFrame();
  }

  /** Focus lands by the newest buttons, and not in the text box, which would raise a touch keyboard. */
  visit() {
    this.node.scrollIntoView({ inline: "center", block: "nearest" });
    const stops = this.node.querySelectorAll(".alert button, .menu-toggle, .start");
    [...stops].findLast((stop) => stop.offsetParent).focus({ preventScroll: true });
  }

  get #chat() {
    return this.chats[this.#current];
  }

  #find(selector) {
    return this.node.querySelector(selector);
  }

  #show(name) {
    if (name !== this.#current) this.composer.reset();
    this.#current = name;
    this.#paintFrame();
  }

  #paintFrame() {
    this.#chat.markRead();
    for (const [name, chat] of Object.entries(this.chats)) {
      const selected = name === this.#current;
      chat.node.hidden = !selected;
      this.tabs[name].setAttribute("aria-selected", selected);
      this.tabs[name].tabIndex = selected ? 0 : -1;
      const badge = this.tabs[name].querySelector(".unread");
      Object.assign(badge, { hidden: !chat.unread, textContent: chat.unread });
    }
    const { commands, started } = this.person.chats[this.#current];
    const start = this.#find(".start");
    const wasStarting = document.activeElement === start;
    this.composer.update(commands);
    this.composer.form.hidden = !started;
    start.hidden = started;
    if (wasStarting && started) this.composer.input.focus();
    this.#find(".to-newest").hidden = !this.#chat.scrolledBack;
  }

  async #ask(action, body) {
    try {
      return await post(action, { person: this.id, chat: this.#current, ...body });
    } catch {
      this.#toast(word("failed"));
      return null;
    }
  }

  #command(command) {
    // In a group, a tapped command names its bot, so that it arrives in privacy mode too.
    const addressed = this.#current === "group" && !command.includes("@");
    return this.#ask("say", { text: addressed ? `${command}@${this.bot.username}` : command });
  }

  async #press(message, data) {
    this.#toast("");
    const reply = await this.#ask("press", { message, data });
    if (!reply) return;
    const toast = reply.toast ?? { text: word("noAnswer") };
    if (toast.url) await this.#open(toast.url);
    if (toast.text && toast.alert) this.#alert(toast.text);
    else if (toast.text) this.#toast(toast.text);
  }

  async #open(url) {
    const address = url.replace(/^https?:\/\//, "").split("?")[0].toLowerCase();
    if (address === `t.me/${this.bot.username}`.toLowerCase()) {
      if (!(await this.#ask("follow", { url }))) return;
      const focused = this.node.contains(document.activeElement);
      this.#show("private");
      if (focused) this.#chat.node.focus({ preventScroll: true });
    } else {
      const app = (await this.#ask("launch", { url }))?.address;
      if (app) return showApp(this.#find(".screen"), app, { title: this.bot.name, close: word("closeApp") });
      // The demo stays off the network, so any other address is only shown.
      this.#alert(url);
    }
  }

  #toast(text) {
    const toast = this.#find(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    if (text) this.#toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS + 30 * text.length);
  }

  #alert(text) {
    const [app, veil, ok] = [".app", ".veil", ".alert button"].map((selector) => this.#find(selector));
    const place = this.#chat.place();
    const focused = this.node.contains(document.activeElement);
    this.#find(".alert p").textContent = text;
    this.#find(".alert").setAttribute("aria-label", text);
    // Modal for this phone alone: the others stay usable.
    app.inert = true;
    veil.hidden = false;
    if (focused) ok.focus();
    ok.onclick = () => {
      app.inert = false;
      veil.hidden = true;
      if (place) this.#chat.returnTo(place);
      else this.#chat.node.focus();
    };
    veil.onkeydown = (event) => {
      if (event.key === "Escape") ok.click();
    };
  }
}
