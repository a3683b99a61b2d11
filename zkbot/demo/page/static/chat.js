// The messages of one chat on one phone, repainted without losing the reader's place.

import { MessageView } from "./message.js";

const CONTROLS = "button:enabled, a, [tabindex]";

export class ChatView {
  #views = new Map();
  #read = null;

  constructor(node, owner, actions) {
    this.node = node;
    this.list = node.querySelector(".messages");
    this.owner = owner;
    this.actions = actions;
  }

  update(messages, seats) {
    const place = this.place();
    const live = new Set(messages.map((message) => message.serial));
    for (const [serial, view] of this.#views) {
      if (!live.has(serial)) {
        view.node.remove();
        this.#views.delete(serial);
      }
    }
    let next = null;
    for (const message of [...messages].reverse()) {
      let view = this.#views.get(message.serial);
      if (view) {
        view.update(message);
      } else {
        const author = { own: message.sender === this.owner, seat: seats.indexOf(message.sender) };
        view = new MessageView(message, author, this.actions);
        this.#views.set(message.serial, view);
        this.list.insertBefore(view.node, next);
        // These answer something this person just did, so they must come into view.
        if (author.own || message.ephemeral) this.toNewest();
      }
      next = view.node;
    }
    if (this.#read === null) this.markRead();
    if (place && !place.control.isConnected) this.returnTo(place);
  }

  /** Where the focus is, if inside a message, in terms that outlive the element. */
  place(control = document.activeElement) {
    const message = control?.closest(".message");
    if (!message || !this.node.contains(message)) return null;
    const kind = control.matches(".key") ? ".key:enabled" : CONTROLS;
    const index = [...message.querySelectorAll(kind)].indexOf(control);
    return { control, message, kind, index, label: control.textContent };
  }

  /** The same control, else one with its label, else its neighbour, else the chat itself. */
  returnTo({ control, message, kind, index, label }) {
    const controls = [...(message.isConnected ? message : this.list).querySelectorAll(kind)];
    const namesake = controls.findLast((other) => other.textContent === label);
    const neighbour = message.isConnected ? (controls[index] ?? controls.at(-1)) : null;
    (control.isConnected ? control : (namesake ?? neighbour ?? this.node)).focus({ preventScroll: true });
  }

  // The box is laid out from the bottom up, so 0 is the newest message and stays so as things grow.
  toNewest() {
    this.node.scrollTop = 0;
  }

  get scrolledBack() {
    return this.node.scrollTop < -80;
  }

  markRead() {
    this.#read = Math.max(0, ...this.#views.keys());
  }

  get unread() {
    return [...this.#views.keys()].filter((serial) => serial > this.#read).length;
  }
}
