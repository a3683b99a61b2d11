// A Mini App over a phone's chat, as Telegram Web frames one.

/**
 * @param {HTMLElement} screen A phone's.
 * @param {string} address With the signed launch in its fragment.
 * @param {{title: string, close: string}} words
 */
export function showApp(screen, address, { title, close }) {
  const chats = /** @type {HTMLElement} */ (screen.querySelector(".app"));
  if (chats.inert) return; // A double click has opened it already.

  const sheet = Object.assign(document.createElement("div"), { className: "mini-app" });
  const back = Object.assign(document.createElement("button"), { type: "button", textContent: `✕ ${close}` });
  const frame = Object.assign(document.createElement("iframe"), { src: address, title });
  /** @param {MessageEvent} event */
  const heard = ({ source, data }) => {
    if (source === frame.contentWindow && JSON.parse(data).eventType === "web_app_close") back.click();
  };
  addEventListener("message", heard);
  back.onclick = () => {
    removeEventListener("message", heard);
    sheet.remove();
    chats.inert = false;
    /** @type {HTMLElement | null} */ (chats.querySelector(".chat:not([hidden])"))?.focus();
  };
  sheet.append(back, frame);
  chats.inert = true;
  screen.append(sheet);
  frame.focus({ preventScroll: true });
}
