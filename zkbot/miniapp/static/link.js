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
const UNASKED = ["table", "lobby", "beat", "reaction"];
const SILENCE = 7_500; // Two of the server's beats, and a little.
const PATIENCE = 8_000; // For the first frame, and for an answer.
const LONGEST_WAIT = 8_000;

/**
 * @typedef {object} Host
 * @property {() => object} signIn
 * @property {(frame: Frame, first: boolean) => void} received
 * @property {(unanswered: Request | null) => void} lost
 * @property {(why: string) => void} ended
 */

class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Host | null} */
  #host = null;
  /** @type {Request | null} */
  #asking = null;
  #timer = 0;
  #answerTimer = 0;
  #failures = 0;
  live = false;

  /** @param {Host} host */
  open(host) {
    this.#host = host;
    this.#connect();
  }

  /** Connects anew, as a phone may have cut the socket in the background without a word. */
  wake() {
    this.#host?.lost(this.#asking);
    if (this.#host) this.#connect();
  }

  /**
   * Sends one request at a time, so a double tap is sent once.
   * @param {Request} request
   * @returns {boolean} Whether it was sent.
   */
  ask(request) {
    if (!this.live || this.#asking) return false;
    this.#asking = request;
    this.tell(request);
    this.#answerTimer = setTimeout(() => this.#lose(), PATIENCE);
    return true;
  }

  /** @param {object} message One that gets no answer. */
  tell(message) {
    if (this.live) this.#socket?.send(JSON.stringify(message));
  }

  #connect() {
    this.#drop();
    const address = new URL(document.body.dataset.socket ?? "", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(this.#host?.signIn()));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = (event) => this.#lose(FINAL[event.code]);
    // Longer each time, or a slow network would never get through.
    this.#expect(PATIENCE * Math.min(1 + this.#failures, 4));
  }

  /** @param {Frame} frame */
  #receive(frame) {
    const first = !this.live;
    this.live = true;
    this.#failures = 0;
    if (!UNASKED.includes(frame.type)) {
      this.#asking = null;
      clearTimeout(this.#answerTimer);
    }
    this.#expect(SILENCE);
    this.#host?.received(frame, first);
  }

  /** @param {number} milliseconds */
  #expect(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), milliseconds);
  }

  /** @param {string} [why] */
  #lose(why) {
    const [host, unanswered] = [this.#host, this.#asking];
    this.#drop();
    if (why) {
      this.#host = null;
      host?.ended(why);
      return;
    }
    host?.lost(unanswered);
    // At random, so that a restarted server does not get every page at once.
    const wait = Math.min(400 * 2 ** this.#failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#connect(), wait);
  }

  #drop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#answerTimer);
    this.live = false;
    this.#asking = null;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}

export const link = new Link();
