import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../device/wakeLock";
import { announce } from "../shell/announcer";
import { navigate } from "../shell/router";
import { Page } from "../ui/Page";
import { useJoining } from "./joining";
import { AsText, Troubles, Viewfinder } from "./parts";
import { QrCode } from "./QrCode";
import { t } from "./strings";

/** Where a guest joins, and joins `again` after a reload. */
export function NearbyPage({ query, again }: { query?: URLSearchParams; again?: boolean }) {
  const [given, setGiven] = useState<string>();
  const linked = query?.get("code");
  useEffect(() => {
    if (!linked) return;
    setGiven(`code=${linked}`);
    // It serves once, so a reload must not answer it again.
    navigate("/nearby", { replace: true });
  }, [linked]);
  return (
    <Page title={t(again ? "rejoin" : "join")}>
      <Joining given={given} again={again} />
    </Page>
  );
}

export function Joining({ given, again }: { given?: string; again?: boolean }) {
  const { code, trouble, camera, take } = useJoining(given);
  useWakeLock();
  useEffect(() => void (code && announce(t("guestShows"))), [code]);
  return (
    <div class="nearby stack">
      <Troubles trouble={trouble} camera={camera} />
      <p>
        <b>{t(code ? "guestShows" : "guestScans")}</b> {again && !code && t("seatKept")}
      </p>
      {code && <QrCode text={code} label={t("reply")} />}
      <div class={code ? "nearby-beside" : "nearby-alone"}>
        <Viewfinder camera={camera} />
        {code && camera.state === "on" && <p class="muted">{t("scanNewer")}</p>}
      </div>
      <small>{t("sameNetwork")}</small>
      <AsText code={code} open={camera.state !== "on" && camera.state !== "asking"} onText={take} />
    </div>
  );
}
