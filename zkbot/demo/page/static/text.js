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
    case "spoiler":
      return element("span", { className: "spoiler", tabIndex: 0 });
    default:
      return element(Object.hasOwn(TAGS, entity.type) ? TAGS[entity.type] : "span");
  }
}
