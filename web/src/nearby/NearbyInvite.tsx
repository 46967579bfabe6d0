import { useWakeLock } from "../device/wakeLock";
import { useInviting } from "./inviting";
import { AsText, Troubles, Viewfinder } from "./parts";
import { isGuestAt } from "./roles";
import { QrCode } from "./QrCode";
import { t } from "./strings";

interface Props {
  /** Of a table or sheet on this device. */
  id: string;
  /** The page that a guest is sent to. */
  path: string;
}

/** Lets phones nearby in, one after another, for as long as it is shown. */
export function NearbyInvite(props: Props) {
  return isGuestAt(props.id) ? <p>{t("askHost")}</p> : <Inviting {...props} />;
}

function Inviting({ id, path }: Props) {
  const { code, trouble, connecting, admitted, camera, take } = useInviting(id, path);
  useWakeLock();
  return (
    <div class="nearby stack">
      <Troubles trouble={trouble} camera={camera} />
      <p role="status">
        {admitted > 0 && !connecting && <b>{t("admitted", { count: admitted })} </b>}
        {connecting ? t("connecting") : code && t("hostShows")}
      </p>
      {code && <QrCode text={code} label={t("invitation")} />}
      <div class="nearby-beside">
        <Viewfinder camera={camera} />
        {camera.state === "on" && <p>{t("hostScans")}</p>}
      </div>
      <small>{t("sameNetwork")}</small>
      <AsText code={code} open={camera.state !== "on" && camera.state !== "asking"} onText={take} />
    </div>
  );
}
