import { useState } from "preact/hooks";
import { hasOwnServer, root } from "../device/bundle";
import { Invite } from "../invite/Invite";
import { QrCode } from "../nearby/QrCode";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { t } from "./strings";

/** The app's own address, as a QR code and as a link. A server knows which of its addresses others can open. */
export function ShareApp() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t("share")}
      </Button>
      {open && (
        <Dialog title={t("share")} onClose={() => setOpen(false)}>
          {hasOwnServer ? (
            <Invite path="/" />
          ) : (
            <>
              <QrCode text={root} label={t("qr")} />
              <p>{t("shareHelp")}</p>
              <CopyField value={root} />
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
