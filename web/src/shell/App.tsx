import { useErrorBoundary } from "preact/hooks";
import { DeviceNotice } from "../device/DeviceNotice";
import { root } from "../device/bundle";
import { ServerQuestion } from "../device/NeedsServer";
import { language } from "../i18n";
import { Page, Pending } from "../ui/Page";
import { Announcer } from "./announcer";
import "./appearance";
import { guardKeys } from "./guard/keys";
import { guardPointer } from "./guard/pointer";
import { pages } from "./pages";
import { address, followLinks, here, matchPath } from "./router";
import { useSettings } from "./settings";
import { useStore } from "./store";
import { t } from "./strings";

guardPointer();
guardKeys();
followLinks();

function DeadEnd({ title }: { title: string }) {
  return (
    <Page title={title}>
      <p>
        <a class="button primary" href={root} target="_self">
          {t("home")}
        </a>
      </p>
    </Page>
  );
}

function CurrentPage() {
  const { pathname, searchParams } = here();
  const { routes, rest } = useStore(pages);
  const [error] = useErrorBoundary(console.error);
  if (error) return <DeadEnd title={t("crashed")} />;
  for (const [pattern, Found] of Object.entries(routes)) {
    const params = matchPath(pattern, pathname);
    if (params) return <Found params={params} query={searchParams} />;
  }
  if (rest === "here") return <DeadEnd title={t("notFound")} />;
  // A browser remembers that a script failed to load, until the page is loaded again.
  return (
    <main>
      <Pending
        error={rest === "failed" ? new Error(t("unreachable")) : undefined}
        retry={() => location.reload()}
      />
    </main>
  );
}

export function App() {
  useSettings();
  useStore(address);
  // A change of language starts the page afresh, since the service words much of what it shows.
  return (
    <>
      <CurrentPage key={here().pathname + language()} />
      <DeviceNotice />
      <ServerQuestion />
      <Announcer />
    </>
  );
}
