// Building elements. Strings always become text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | null | undefined | false)} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  for (const child of children) if (child) element.append(child);
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`no #${id}`);
  return element;
}

/**
 * @param {string} label
 * @param {string | null} style
 * @param {() => void} pressed
 */
export function key(label, style, pressed) {
  const button = make("button", `key ${style ?? ""}`, label);
  button.onclick = pressed;
  return button;
}

/**
 * One of several choices.
 * @param {string} label
 * @param {boolean} chosen
 * @param {() => void} pressed
 */
export function tab(label, chosen, pressed) {
  const button = key(label, chosen ? "primary" : null, pressed);
  button.setAttribute("aria-pressed", String(chosen));
  return button;
}

/**
 * Sets the custom properties that the style sheets lay an element out by.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {Record<string, string | number>} values
 */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuilds an element only when its data has changed, so that focus, taps and animations in it survive.
 * @param {Element} element
 * @param {unknown} data
 * @param {() => (Node | null | false)[]} build
 */
export function redraw(element, data, build) {
  const source = JSON.stringify(data);
  if (drawnFrom.get(element) === source) return;
  drawnFrom.set(element, source);
  element.replaceChildren(...build().filter((node) => node instanceof Node));
}
