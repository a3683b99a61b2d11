// The fixed words, which the server puts into the page from its catalogues.

/** @type {Record<string, Record<string, string>>} */
const catalogues = JSON.parse(document.body.dataset.words ?? "{}");

/** @param {string} name A message's key, or a card. */
export function word(name) {
  return catalogues[document.documentElement.lang][name];
}

/** @param {string} language */
export function speak(language) {
  const known = Object.hasOwn(catalogues, language) ? language : "en";
  if (document.documentElement.lang === known) return;
  document.documentElement.lang = known;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = word(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  }
}
