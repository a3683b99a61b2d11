// Text and entities as DOM. Entities count UTF-16 units, as JavaScript strings do.

import { button, element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

const TIME_PARTS = {
  w: { weekday: "long" },
  d: { day: "numeric", month: "numeric", year: "2-digit" },
  D: { day: "numeric", month: "long", year: "numeric" },
  t: { hour: "numeric", minute: "2-digit" },
  T: { hour: "numeric", minute: "2-digit", second: "2-digit" },
};
const UNITS = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });

let serverAhead = 0;

/** Times count by the server's clock, which a test may have set to any day. */
export function setClock(now) {
  serverAhead = now - Date.now() / 1000;
}

export function showTimes() {
  for (const node of document.querySelectorAll("time[data-format]")) {
    const text = timeText(Number(node.dataset.unix), node.dataset.format);
    if (node.textContent !== text) node.textContent = text;
  }
}

setInterval(showTimes, 250);

function timeText(unix, format) {
  const language = document.documentElement.lang;
  if (format !== "r") {
    const parts = Object.assign({}, ...[...format].map((letter) => TIME_PARTS[letter]));
    return new Date(unix * 1000).toLocaleString(language, parts);
  }
  const left = Math.round(unix - serverAhead - Date.now() / 1000);
  const [unit, seconds] = UNITS.find(([, length]) => Math.abs(left) >= length) ?? UNITS.at(-1);
  const words = new Intl.RelativeTimeFormat(language, { numeric: left ? "always" : "auto" });
  return words.format(Math.trunc(left / seconds), unit);
}

export function formatted(text, entities, actions) {
  const queue = [...entities].sort((a, b) => a.offset - b.offset || b.length - a.length);

  function fill(parent, position, end) {
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      const from = Math.max(entity.offset, position);
      const to = Math.max(from, Math.min(entity.offset + entity.length, end));
      parent.append(text.slice(position, from), fill(wrapper(entity, text.slice(from, to), actions), from, to));
      position = to;
    }
    parent.append(text.slice(position, end));
    return parent;
  }

  return fill(element("div", { className: "text" }), 0, text.length);
}

function wrapper(entity, content, actions) {
  switch (entity.type) {
    case "bot_command":
      return button({ className: "command", onclick: () => actions.command(content) });
    case "text_link":
      return button({ className: "link", title: entity.url, onclick: () => actions.open(entity.url) });
    case "text_mention":
      return element("bdi", { className: "mention" });
    case "date_time": {
      const { unix_time: unix, date_time_format: format } = entity;
      // The chat is a live region, and a screen reader would read out every second.
      return element("time", { ariaLive: "off", dataset: format ? { unix, format } : {} });
    }
    case "spoiler":
      return element("span", { className: "spoiler", tabIndex: 0 });
    default:
      return element(Object.hasOwn(TAGS, entity.type) ? TAGS[entity.type] : "span");
  }
}
