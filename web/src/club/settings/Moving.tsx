/** Taking a club to a server, and back through a backup. */
import { useState } from "preact/hooks";
import { hasOwnServer, isOnDevice, serverAt } from "../../api/backend";
import { type ApiError, save } from "../../api/http";
import { ServerField } from "../../device/NeedsServer";
import { navigate } from "../../shell/router";
import { Button, FileButton } from "../../ui/Button";
import { Switch } from "../../ui/fields";
import { useAction } from "../../ui/useAction";
import { backupOf, readBackup, restore } from "./backup";
import { Opener } from "../Frame";
import { keep } from "../keys";
import { t } from "../strings";
import type { Club } from "../types";

function MoveToServer({ club }: { club: Club }) {
  const [run, busy] = useAction();

  async function move(origin: string) {
    const { id, secret } = await restore(await backupOf(club.id, true), false, serverAt(origin));
    const movedTo = `${origin}/club/${id}#key=${secret}`;
    keep(club.id, { movedTo });
    if (!hasOwnServer) return location.assign(movedTo);
    keep(id, { name: club.name, secret });
    navigate(`/club/${id}`);
  }

  return (
    <>
      <p role="status">{t(busy ? "copying" : "moveHelp")}</p>
      {hasOwnServer ? (
        <Button look="primary big" onClick={() => run(() => move(location.origin))}>
          {t("move")}
        </Button>
      ) : (
        <ServerField onServer={(origin) => run(() => move(origin))} />
      )}
    </>
  );
}

export function Moving({ club }: { club: Club }) {
  const [run] = useAction();
  const backUp = async () =>
    save(`${club.name}.club.json`, new Blob([JSON.stringify(await backupOf(club.id))]));
  return (
    <section class="card stack">
      <h2>{t("backUp")}</h2>
      <p class="muted">{t(isOnDevice(club.id) ? "keptHere" : "backUpHelp")}</p>
      <div class="row">
        <Button icon="download" onClick={() => run(backUp)}>
          {t("saveBackup")}
        </Button>
        {club.organiser && isOnDevice(club.id) && (
          <Opener label={t("move")} icon="upload">
            {() => <MoveToServer club={club} />}
          </Opener>
        )}
      </div>
    </section>
  );
}

export function RestoreClub() {
  const [onDevice, setOnDevice] = useState(!hasOwnServer);
  const [run, busy] = useAction();

  async function open(file: Blob) {
    const backup = await readBackup(file);
    const { id, secret } = await restore(backup, onDevice).catch((error: ApiError) => {
      throw error.code === "server.malformed" ? new Error(t("editedBackup", { why: error.message })) : error;
    });
    keep(id, { name: backup.name, secret });
    navigate(`/club/${id}`);
  }

  return (
    <>
      <p role="status">{t(busy ? "copying" : "restoreHelp")}</p>
      {hasOwnServer && <Switch label={t("onDevice")} checked={onDevice} onChange={setOnDevice} />}
      <FileButton look="primary" onFile={(file) => run(() => open(file))}>
        {t("chooseBackup")}
      </FileButton>
    </>
  );
}
