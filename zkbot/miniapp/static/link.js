// The socket, kept up for as long as the server will have us. Each connection starts with the whole view.

/** @import { Frame, Request } from "./frames.js" */

/**
 * Close codes after which trying again unasked is no use, with their messages.
 * @type {Record<number, string | undefined>}
 */
const FINAL = {
  1009: "app-refused",
  4401: "app-refused",
  4403: "app-expired",
  4404: "app-closed",
  4405: "app-members-only",
  4409: "app-replaced",
};
const SILENCE = 7_500; // Two of the server's beats, and a little.
const PATIENCE = 6_000; // For the first frame, and for an answer.
const LONGEST_WAIT = 8_000;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #live = false;
  #asking = false;
  #ended = false;
  #host;

  /**
   * @param {object} host
   * @param {() => object} host.signIn
   * @param {(frame: Frame) => void} host.received
   * @param {() => void} host.lost
   * @param {(why: string) => void} host.ended
   */
  constructor(host) {
    this.#host = host;
  }

  connect() {
    this.#drop();
    this.#ended = false;
    const address = new URL(document.body.dataset.socket ?? "", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.#host.signIn()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(FINAL[event.code]);
    // Longer each time, or a slow network would never get through.
    this.#expect(PATIENCE * Math.min(1 + this.#failures, 5));
  }

  /** A phone may have cut the socket in the background without a word. */
  wake() {
    if (this.#ended) return;
    this.#host.lost();
    this.connect();
  }

  /**
   * One at a time, so a double tap is sent once.
   * @param {Request} request
   * @returns {boolean} Whether it was sent.
   */
  ask(request) {
    if (!this.#live || this.#asking) return false;
    this.#asking = true;
    this.#socket?.send(JSON.stringify(request));
    this.#expect(PATIENCE);
    return true;
  }

  /** @param {object} message One that gets no answer. */
  tell(message) {
    if (this.#live) this.#socket?.send(JSON.stringify(message));
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const first = !this.#live;
    this.#live = true;
    if (first && !document.hidden) this.tell({ type: "here" });
    this.#failures = 0;
    if (!["table", "lobby", "beat"].includes(frame.type)) this.#asking = false;
    this.#expect(this.#asking ? PATIENCE : SILENCE);
    this.#host.received(frame);
  }

  /** @param {number} milliseconds */
  #expect(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), milliseconds);
  }

  /** @param {string} [why] */
  #lose(why) {
    this.#drop();
    if (why) {
      this.#ended = true;
      this.#host.ended(why);
      return;
    }
    this.#host.lost();
    // At random, so that a restarted server does not get every page at once.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.connect(), wait);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#live = this.#asking = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
