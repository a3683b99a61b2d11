// The launch, and the client around the page. Telegram's script may come late or never.

const fragment = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {import("telegram-web-app").WebApp | undefined} */
let app;
let backShown = false;
let minimised = false;

export function launch() {
  return {
    init_data: fragment.get("tgWebAppData") ?? app?.initData ?? "",
    table: new URLSearchParams(location.search).get("table"),
  };
}

/** Good enough until the first frame names the group's language. */
export function guessLanguage() {
  const user = parsed(new URLSearchParams(launch().init_data).get("user"));
  return String(user.language_code ?? navigator.language).slice(0, 2);
}

/** Minimising an app may leave `document.hidden` false. */
export function inView() {
  return !document.hidden && !minimised;
}

/** @param {{back: () => void, returned: () => void}} handlers */
export function greet({ back, returned }) {
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  prefersDark.addEventListener("change", paint);
  document.addEventListener("visibilitychange", () => inView() && returned());
  paint();
  loadScript(() => {
    app = window.Telegram.WebApp;
    app.onEvent("themeChanged", paint);
    app.onEvent("backButtonClicked", back);
    app.onEvent("deactivated", () => (minimised = true));
    app.onEvent("activated", () => {
      minimised = false;
      returned();
    });
    showBack(backShown);
    paint();
  });
}

export function closeApp() {
  post("web_app_close");
}

/** @param {string | null} link The group's t.me address. Without one, closing uncovers the chat. */
export function goToGroup(link) {
  if (link) post("web_app_open_tg_link", { path_full: new URL(link).pathname });
  closeApp();
}

/** @param {boolean} shown */
export function showBack(shown) {
  backShown = shown;
  if (app?.isVersionAtLeast("6.1")) app.BackButton[shown ? "show" : "hide"]();
}

/** @param {"light" | "medium" | "heavy" | "success" | "error"} kind */
export function buzz(kind) {
  if (!app?.isVersionAtLeast("6.1")) return;
  if (kind === "success" || kind === "error") app.HapticFeedback.notificationOccurred(kind);
  else app.HapticFeedback.impactOccurred(kind);
}

/**
 * Asks for the script only after the page's `load`, which a stalled telegram.org would otherwise hold up.
 * @param {() => void} loaded
 */
function loadScript(loaded) {
  const { script } = document.body.dataset;
  if (!script) return;
  const element = Object.assign(document.createElement("script"), { src: script, onload: loaded });
  addEventListener("load", () => document.head.append(element));
}

/**
 * Tells the client directly what must not depend on the script.
 * @param {string} eventType
 * @param {object} eventData
 */
function post(eventType, eventData = {}) {
  const native = Reflect.get(window, "TelegramWebviewProxy");
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** The launch names the theme too, so the first paint need not wait for the script. */
function paint() {
  const theme = app ? { ...app.themeParams } : parsed(fragment.get("tgWebAppThemeParams"));
  const colours = Object.entries(theme).filter(([, colour]) => /^#[0-9a-f]{6}$/i.test(String(colour)));
  for (const [name, colour] of colours) {
    root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, String(colour));
  }
  const background = colours.find(([name]) => name === "bg_color")?.[1];
  const dark = background ? parseInt(String(background).slice(3, 5), 16) < 128 : prefersDark.matches;
  root.dataset.scheme = dark ? "dark" : "light";
}

/**
 * @param {string | null} json
 * @returns {Record<string, unknown>}
 */
function parsed(json) {
  try {
    return Object(JSON.parse(json ?? "{}"));
  } catch {
    return {};
  }
}
