import { useState } from "preact/hooks";
import { hasOwnServer, serverAt } from "../../api/backend";
import { type ApiError, post } from "../../api/http";
import { useLoad } from "../../api/useLoad";
import { NeedsServer } from "../../device/NeedsServer";
import { Invite } from "../../invite/Invite";
import { NearbyInvite } from "../../nearby/NearbyInvite";
import { canHostNearby, isGuestAt } from "../../nearby/places";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { Pending } from "../../ui/Page";
import { exchange, offerTo } from "../log/exchange";
import { hostOf, link } from "../log/links";
import { t } from "../strings";
import type { Sheet } from "../types";
import type { DialogProps } from "./Form";

/** Why a server cannot take a sheet, or nothing if it can. */
async function faultOf(origin: string, id: string): Promise<string | undefined> {
  try {
    await offerTo(serverAt(origin), id, {});
  } catch (caught) {
    const { code, status, message } = caught as ApiError;
    if (code === "sheet.not_found") return;
    if (status) return code ? message : t("notAServer", { origin });
    const isMixed = location.protocol === "https:" && /^http:\/\/(?!localhost|127\.)/.test(origin);
    return t(isMixed ? "serverNotSecure" : "serverSilent", { origin });
  }
}

/** A link to follow, and another to write. A sheet that was begun without a host is given one here. */
export function Share({ sheet, waiting, onClose }: DialogProps & { waiting: number }) {
  const [fault, setFault] = useState<string>();
  const [isNearby, setNearby] = useState(isGuestAt(sheet.id));
  const origin = hostOf(sheet.id)?.origin;

  async function shareThrough(server: string) {
    setFault(undefined);
    const found = await faultOf(server || location.origin, sheet.id);
    if (found) return setFault(found);
    link(sheet.id, { server, unsent: true });
    await exchange(sheet.id);
  }

  return (
    <Dialog title={t("follow")} onClose={onClose}>
      {isNearby ? (
        <NearbyInvite id={sheet.id} path={`/sheet/${sheet.id}`} />
      ) : (
        <>
          {origin && waiting > 0 && <p class="notice">{t("notSentYet")}</p>}
          {origin && <Links {...{ sheet, origin }} />}
          {!origin && canHostNearby() && (
            <Button look="primary" icon="people" onClick={() => setNearby(true)}>
              {t("phonesHere")}
            </Button>
          )}
          {!origin && hasOwnServer && <Button onClick={() => void shareThrough("")}>{t("share")}</Button>}
          {!hasOwnServer && (!origin || waiting > 0) && <NeedsServer onServer={shareThrough} />}
          {fault && <Pending error={new Error(fault)} />}
        </>
      )}
    </Dialog>
  );
}

function Links({ sheet, origin }: { sheet: Sheet; origin: string }) {
  const [writes, setWrites] = useState(false);
  const follower = useLoad(async () => {
    await exchange(sheet.id);
    return post("/api/sheets/{sheet}/follow", { path: { sheet: sheet.id }, via: serverAt(origin) });
  }, [sheet.id, origin]);
  const id = writes ? sheet.id : follower.data?.id;
  return (
    <>
      {sheet.may_write && (
        <Choice
          label={t("linkIsFor")}
          value={writes}
          options={[
            [false, t("toFollow")],
            [true, t("toWrite")],
          ]}
          onChange={setWrites}
        />
      )}
      <p>{t(writes ? "writeHelp" : "followHelp")}</p>
      {!id ? (
        <Pending {...follower} />
      ) : origin === location.origin && hasOwnServer ? (
        <Invite key={id} path={`/sheet/${id}`} />
      ) : (
        <CopyField value={`${origin}/sheet/${id}`} />
      )}
    </>
  );
}
