import { language } from "../i18n";
import { settings, watchSettings } from "./settings";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

function apply() {
  const { theme, large } = settings();
  root.lang = language();
  root.dataset.theme = theme !== "auto" ? theme : darkSystem.matches ? "dark" : "light";
  root.toggleAttribute("data-large", large);
}

// Loading this module puts the settings on the root element, where the style sheets read them.
apply();
watchSettings(apply);
darkSystem.addEventListener("change", apply);
addEventListener("keydown", () => root.toggleAttribute("data-keyboard", true));
addEventListener("pointerdown", () => root.toggleAttribute("data-keyboard", false));
