import { hasOwnServer } from "../../api/backend";
import { NeedsServer } from "../../device/NeedsServer";
import { Invite } from "../../invite/Invite";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Button } from "../../ui/Button";
import type { DialogProps } from "./Form";
import { serverOf } from "../log/links";
import { shareThrough } from "../log/write";
import { t } from "../strings";

/** The link. A sheet that was begun without a server is given one here. */
export function Share({ sheet, waiting, onClose }: DialogProps & { waiting: number }) {
  const origin = serverOf(sheet.id)?.origin;
  const path = `/sheet/${sheet.id}`;
  return (
    <Dialog title={t("follow")} onClose={onClose}>
      <p>{t("followHelp")}</p>
      {origin && waiting > 0 && <p class="notice">{t("notSentYet")}</p>}
      {origin === location.origin && hasOwnServer ? (
        <Invite path={path} />
      ) : origin ? (
        <CopyField value={origin + path} />
      ) : (
        hasOwnServer && (
          <Button look="primary" onClick={() => shareThrough(sheet.id, "")}>
            {t("share")}
          </Button>
        )
      )}
      {!hasOwnServer && (!origin || waiting > 0) && (
        <NeedsServer onServer={(typed) => shareThrough(sheet.id, typed)} />
      )}
    </Dialog>
  );
}
