import { useState } from "preact/hooks";
import { typedServer } from "../api/backend";
import { address } from "../shell/router";
import { createStore, useStore } from "../shell/store";
import { Dialog } from "../ui/Dialog";
import { isOnDevice } from "./ids";
import { originOf } from "./serverAddress";
import { t } from "./strings";

const asking = createStore<{ path?: string } | null>(null);

/** Given its address, the browser goes to `path` on that server, or else to its copy of this page. */
export function askForServer(path?: string): void {
  asking.set({ path });
}

interface Props {
  /** By default, the browser goes on to that server's own copy of this page. */
  onServer?: (origin: string) => void;
}

function goThere(origin: string, path = isOnDevice(address.get()) ? "/new?where=far" : address.get()): void {
  location.assign(origin + path);
}

/** Takes a server's address. It is no form, so that it may stand inside one. */
export function ServerField({ onServer = goThere }: Props) {
  const [text, setText] = useState(typedServer.get);
  const [wrong, setWrong] = useState(false);
  function use(event: Event) {
    event.preventDefault();
    const origin = originOf(text);
    setWrong(!origin);
    if (!origin) return;
    typedServer.set(origin);
    onServer(origin);
  }
  return (
    <>
      <p>{t("needsServerHelp")}</p>
      <div class="copy-field">
        <input
          inputMode="url"
          value={text}
          aria-label={t("address")}
          aria-invalid={wrong}
          placeholder={t("address")}
          autocapitalize="none"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && use(event)}
        />
        <button type="button" class="button" onClick={use}>
          {t("use")}
        </button>
      </div>
      {wrong && <p role="alert">{t("badAddress")}</p>}
    </>
  );
}

/** For a static site, in the place of what only a server can do. */
export function NeedsServer(props: Props) {
  return (
    <div class="notice stack">
      <b>{t("needsServer")}</b>
      <ServerField {...props} />
    </div>
  );
}

/** Opens when a call has had no server to go to. */
export function ServerQuestion() {
  const asked = useStore(asking);
  if (!asked) return null;
  return (
    <Dialog title={t("needsServer")} onClose={() => asking.set(null)}>
      <ServerField onServer={(origin) => goThere(origin, asked.path)} />
    </Dialog>
  );
}
