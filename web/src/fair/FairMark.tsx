import { useMemo, useState } from "preact/hooks";
import type { Room } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { check, type Proof } from "./check";
import { Explanation } from "./FairPage";
import { t } from "./strings";
import { sightingOf } from "./witness";

/** Says whether this browser could check the round's deal, and opens the how and why. */
export function FairMark({ room, proof }: { room: Room; proof: Proof }) {
  const [open, setOpen] = useState(false);
  const story = { log: room.round?.log ?? [], left: room.round?.result?.hands ?? [] };
  const verdict = useMemo(() => check(proof, sightingOf(room), story), [proof.commitment]);
  return (
    <>
      <Button
        look={`quiet fair-${verdict}`}
        icon={verdict === "checked" ? "shield" : undefined}
        onClick={() => setOpen(true)}
      >
        {t(verdict)}
      </Button>
      {open && (
        <Dialog title={t(verdict)} onClose={() => setOpen(false)}>
          {verdict !== "checked" && <p class="notice">{t(`${verdict}Why`)}</p>}
          <Explanation />
          <details class="fair-proof">
            <summary>{t("figures")}</summary>
            {(["commitment", "secret", "randomness"] as const).map((part) => (
              <p>
                <b>{t(part)}</b> <code>{`${proof[part]}`}</code>
              </p>
            ))}
          </details>
        </Dialog>
      )}
    </>
  );
}
