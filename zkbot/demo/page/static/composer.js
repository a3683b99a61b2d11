// The text box, with the command menu and the message being replied to.

import { button, element } from "./dom.js";
import { word } from "./words.js";

export class Composer {
  #commands = [];
  #replyTo = null;

  constructor(footer, actions) {
    this.actions = actions;
    this.form = footer.querySelector(".composer");
    this.input = footer.querySelector("input");
    this.menu = footer.querySelector(".menu");
    this.toggle = footer.querySelector(".menu-toggle");
    this.replying = footer.querySelector(".replying");

    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
    this.input.oninput = () => this.#suggest();
    this.toggle.onclick = () => {
      this.#offer(this.menu.hidden ? this.#commands : null);
      this.menu.querySelector("button")?.focus();
    };
    this.replying.querySelector("button").onclick = () => this.reply(null);
    footer.onkeydown = (event) => this.#onKey(event);
    // Not on focusout: Safari gives no focus to a clicked button, so the menu would close under the click.
    for (const kind of ["pointerdown", "focusin"]) {
      footer.closest(".phone").addEventListener(kind, (event) => {
        if (!footer.contains(event.target)) this.#offer(null);
      });
    }
  }

  update(commands) {
    this.#commands = commands;
  }

  reset() {
    this.#offer(null);
    this.#replyTo = null;
    this.replying.hidden = true;
  }

  reply(message) {
    this.reset();
    if (message) {
      this.#replyTo = message.serial;
      this.replying.hidden = false;
      this.replying.querySelector(".name").textContent = message.name;
      this.replying.querySelector(".quote span").textContent = message.text;
    }
    this.input.focus();
  }

  async #submit() {
    const text = this.input.value.trim();
    if (!text) return;
    const replyTo = this.#replyTo;
    this.input.value = "";
    this.reset();
    if (!(await this.actions.say(text, replyTo))) this.input.value ||= text;
  }

  #suggest() {
    const typed = this.input.value;
    const matches = this.#commands.filter(({ command }) => typed && `/${command}`.startsWith(typed));
    this.#offer(matches.length ? matches : null);
  }

  #offer(commands) {
    this.menu.hidden = !commands;
    this.toggle.setAttribute("aria-expanded", Boolean(commands));
    const items = (commands ?? []).map(({ command, description }) => {
      const onclick = () => {
        if (this.input.value.startsWith("/")) this.input.value = "";
        this.reply(null);
        this.actions.command(`/${command}`);
      };
      return button({ onclick }, element("b", {}, `/${command}`), " ", element("span", {}, description));
    });
    this.menu.replaceChildren(...(commands?.length === 0 ? [element("p", {}, word("noCommands"))] : items));
  }

  #onKey(event) {
    if (event.key === "Escape") return this.reply(null);
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || this.menu.hidden) return;
    event.preventDefault();
    const stops = [...this.menu.querySelectorAll("button"), this.input];
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  }
}
