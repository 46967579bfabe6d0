import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { language } from "../i18n";
import { Page } from "../ui/Page";
import { Announcer } from "./announcer";
import { address, followLinks, matchPath } from "./router";
import { pages } from "./routes";
import { settings, useSettings } from "./settings";
import { useStore } from "./store";
import { t } from "./strings";

followLinks();
addEventListener("keydown", () => document.documentElement.toggleAttribute("data-keyboard", true));
addEventListener("pointerdown", () => document.documentElement.toggleAttribute("data-keyboard", false));

const darkSystem = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const { theme } = settings();
  document.documentElement.dataset.theme = theme !== "auto" ? theme : darkSystem.matches ? "dark" : "light";
}

darkSystem.addEventListener("change", applyTheme);

function DeadEnd({ title }: { title: string }) {
  return (
    <Page title={title}>
      <p>
        <a class="button primary" href="/" target="_self">
          {t("home")}
        </a>
      </p>
    </Page>
  );
}

function CurrentPage() {
  const { pathname, searchParams } = new URL(location.href);
  const [error] = useErrorBoundary(console.error);
  if (error) return <DeadEnd title={t("crashed")} />;
  for (const [pattern, Found] of pages) {
    const params = matchPath(pattern, pathname);
    if (params) return <Found params={params} query={searchParams} />;
  }
  return <DeadEnd title={t("notFound")} />;
}

export function App() {
  useSettings();
  useStore(address);
  useLayoutEffect(() => {
    document.documentElement.lang = language();
    applyTheme();
  });
  // A change of language starts the page afresh, since the server words much of what it shows.
  return (
    <>
      <CurrentPage key={location.pathname + language()} />
      <Announcer />
    </>
  );
}
