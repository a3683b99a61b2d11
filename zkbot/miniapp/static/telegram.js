// The launch, and Telegram's script: theme, haptics and the back button. The script may come late or never.

const fragment = new URLSearchParams(location.hash.slice(1));
const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {import("telegram-web-app").WebApp | undefined} */
let app;
let backShown = false;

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

/** @param {{back: () => void, activated: () => void}} handlers */
export function greet({ back, activated }) {
  const attach = () => {
    if (app || !window.Telegram?.WebApp) return;
    app = window.Telegram.WebApp;
    app.onEvent("themeChanged", paint);
    app.onEvent("backButtonClicked", back);
    app.onEvent("activated", activated);
    app.ready();
    showBack(backShown);
    paint();
  };
  document.getElementById("telegram")?.addEventListener("load", attach);
  prefersDark.addEventListener("change", paint);
  paint();
  attach();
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
