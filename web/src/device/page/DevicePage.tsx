import { useState } from "preact/hooks";
import { typedServer } from "../../api/backend";
import { save } from "../../api/http";
import { amendTicket, tickets } from "../../room/tickets";
import { toast } from "../../shell/announcer";
import { useStore } from "../../shell/store";
import { Button, FileButton } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { useAction } from "../../ui/useAction";
import { OfflineProgress } from "../DeviceStatus";
import { hasOwnServer, root } from "../bundle";
import { ServerField } from "../NeedsServer";
import { offline } from "../offline";
import { install, installer, isInstalled, isSafari, risk } from "../persistence";
import { t as deviceText } from "../strings";
import { collect, restore } from "./backup";
import { readBackup, writeBackup } from "./backupFile";
import { t } from "./strings";

function Backups() {
  const [run] = useAction();
  const [outcome, setOutcome] = useState<{ text: string; look: "good" | "bad" }>();
  const danger = useStore(risk);
  const hidden = Object.entries(useStore(tickets)).flatMap(([id, ticket]) => (ticket?.hidden ? [id] : []));

  function putBack() {
    hidden.forEach((id) => amendTicket(id, { hidden: false }));
    setOutcome({ text: t("areBack", { count: hidden.length }), look: "good" });
  }

  async function saveAll() {
    const today = new Date().toLocaleDateString("sv");
    const backup = await collect().catch(() => Promise.reject(new Error(deviceText("refused"))));
    save(`doublenine-${today}.json`, writeBackup(backup));
  }

  async function restoreFrom(file: File) {
    try {
      const count = await restore(await readBackup(file));
      setOutcome({ text: count ? t("restored", { count }) : t("nothingNew"), look: "good" });
    } catch (error) {
      setOutcome({ text: (error as Error).message, look: "bad" });
    }
  }

  return (
    <section class="card stack">
      <h2>{deviceText("backup")}</h2>
      <p>{danger ? deviceText(danger) : t("kept")}</p>
      <p>{t("backupHelp")}</p>
      <div class="row">
        <Button look="primary" icon="download" onClick={() => run(saveAll)}>
          {t("save")}
        </Button>
        <FileButton onFile={(file) => run(() => restoreFrom(file))}>{t("restore")}</FileButton>
        {hidden.length > 0 && (
          <Button icon="undo" onClick={putBack}>
            {t("putBack", { count: hidden.length })}
          </Button>
        )}
      </div>
      {outcome && (
        <p class={`notice ${outcome.look}`} role="alert">
          {outcome.text}
        </p>
      )}
    </section>
  );
}

function Installing() {
  const [offered, { phase }] = [useStore(installer), useStore(offline)];
  return (
    <section class="card stack">
      <h2>{t("offline")}</h2>
      <OfflineProgress />
      {phase === "impossible" ? (
        <p>{t("impossible")}</p>
      ) : isInstalled() ? (
        <p>{t("installed")}</p>
      ) : offered ? (
        <div class="row">
          <Button icon="plus" onClick={install}>
            {t("install")}
          </Button>
        </div>
      ) : (
        <p>{t(isSafari() ? "installSafari" : "installHelp")}</p>
      )}
    </section>
  );
}

function Server() {
  const origin = useStore(typedServer);
  return (
    <section class="card stack">
      <h2>{t("server")}</h2>
      <ServerField key={origin} onServer={(address) => toast(t("serverKept", { address }))} />
      {origin && (
        <div class="row">
          <Button look="quiet" icon="trash" onClick={() => typedServer.set("")}>
            {t("forgetServer")}
          </Button>
        </div>
      )}
    </section>
  );
}

export function DevicePage() {
  return (
    <Page title={deviceText("thisDevice")}>
      <Installing />
      <Backups />
      {!hasOwnServer && <Server />}
      <p>
        <a href={`${root}licences.txt`} target="_blank">
          {t("licences")}
        </a>
      </p>
    </Page>
  );
}
