import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import "./device.css";
import { arrived, shareOf } from "./download";
import { bundle } from "./bundle";
import { applyUpdate, makeOffline, offline } from "./offline";
import { hasData, risk } from "./persistence";
import { python, whyBroken } from "./python";
import { t } from "./strings";

/** How far this device is from working offline. */
export function OfflineProgress() {
  const { phase } = useStore(offline);
  const broken = useStore(python).phase === "broken";
  useStore(arrived);
  const sizes = bundle?.sizes ?? {};
  if (broken) return <span role="alert">{whyBroken()}</span>;
  if (phase === "impossible") return null;
  if (phase === "ready") {
    return (
      <span class="device-ready">
        <Icon name="check" />
        {t("ready")}
      </span>
    );
  }
  if (phase === "downloading") {
    // The last step is Python's first start.
    const percent = Math.min(99, Math.floor(100 * shareOf(Object.keys(sizes))));
    return (
      <label class="device-progress">
        {t("downloading", { percent })}
        <progress max={100} value={percent} />
      </label>
    );
  }
  const size = Math.round(Object.values(sizes).reduce((sum, bytes) => sum + bytes, 0) / 1e6);
  return (
    <Button look="quiet" icon="download" onClick={makeOffline}>
      {phase === "failed" ? t("failed") : t("unasked", { size })}
    </Button>
  );
}

/** For the first page: whether it works offline, a waiting update, and data that is at risk. */
export function DeviceStatus() {
  const { update } = useStore(offline);
  const [danger, anyData] = [useStore(risk), useStore(hasData)];
  return (
    <section class="device-status" aria-label={t("thisDevice")}>
      <div class="device-line">
        <OfflineProgress />
        <a href="/device">{t("backup")}</a>
      </div>
      {update && (
        <div class="notice row">
          <span class="grow" role="status">
            {t(update)}
          </span>
          <Button onClick={applyUpdate}>{t("update")}</Button>
        </div>
      )}
      {anyData && danger && (
        <p class={danger === "week" ? "notice" : "muted"}>
          {t(danger)} <a href="/device">{t("keepSafe")}</a>
        </p>
      )}
    </section>
  );
}
