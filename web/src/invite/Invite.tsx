import { useState } from "preact/hooks";
import { post } from "../api/http";
import { useLoad } from "../api/useLoad";
import { hasOwnServer } from "../device/bundle";
import { NeedsServer } from "../device/NeedsServer";
import { linkTo } from "../shell/router";
import { CopyField } from "../ui/CopyField";
import { Pending } from "../ui/Page";
import { invitationTo } from "./invitationTo";
import "./invite.css";
import { t } from "./strings";

interface InviteProps {
  path: string;
  code?: string;
  /** The address holds all that it shows, so it works on any computer that runs the game. */
  portable?: boolean;
}

/** A command's flag stays whole: broken after its dashes, it would be typed wrongly. */
function HelpLine({ text }: { text: string }) {
  return (
    <p class="muted">
      {text.split(/(--\S+)/).map((part, at) => (at % 2 ? <span class="invite-flag">{part}</span> : part))}
    </p>
  );
}

/** The link, QR and short code of a page. The server says whether another device could open it. */
export function Invite(props: InviteProps) {
  if (hasOwnServer) return <ByServer {...props} />;
  return props.portable ? <CopyField value={linkTo(props.path)} /> : <NeedsServer />;
}

function ByServer({ path, code, portable }: InviteProps) {
  const [wifi, setWifi] = useState(0);
  const loaded = useLoad(async () => {
    if (wifi) await post("/api/invitation/wifi");
    return invitationTo(path);
  }, [path, wifi]);
  if (!loaded.data || loaded.error) return <Pending {...loaded} />;
  const { url, qr, origin, can_open_wifi, help } = loaded.data;
  const lines = help.map((line) => <HelpLine text={line} />);
  if (!url) {
    return (
      <div class="stack">
        {portable ? (
          <>
            <p>{t("portable")}</p>
            <CopyField value={linkTo(path)} />
          </>
        ) : (
          lines
        )}
        {can_open_wifi && (
          <button type="button" class="button primary" onClick={() => setWifi(wifi + 1)}>
            {t("wifi")}
          </button>
        )}
      </div>
    );
  }
  return (
    <div class="invite">
      {qr && <img src={qr} alt={t("qr")} width={180} height={180} />}
      <div class="stack">
        <p>{t("scan")}</p>
        <CopyField value={url} />
        {code && origin && (
          <p>
            {t("code", { origin })} <b class="invite-code">{code}</b>
          </p>
        )}
        {help.length > 0 && (
          <details>
            <summary>{t("trouble")}</summary>
            {lines}
          </details>
        )}
      </div>
    </div>
  );
}
