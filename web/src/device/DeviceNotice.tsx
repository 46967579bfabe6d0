import { useEffect } from "preact/hooks";
import { toast } from "../shell/announcer";
import { storageFault } from "../shell/storage";
import { useStore } from "../shell/store";
import { held } from "./backend";
import "./device.css";
import { arrived, shareOf } from "./download";
import { filesOf } from "./launch";
import { python } from "./python";
import { t } from "./strings";
import { engine } from "./thinker";

/** Over every page: what it is waiting for on this device, or why nothing is saved. */
export function DeviceNotice() {
  const { phase, fault } = useStore(python);
  const [waiting, thinker] = [useStore(held), useStore(engine)];
  const unkept = useStore(storageFault);
  useEffect(() => void (unkept && toast(t(unkept))), [unkept]);
  useStore(arrived);
  const problem = fault ?? (thinker === "unreachable" ? "engineUnreachable" : undefined);
  if (problem) {
    return (
      <p class="device-notice bad" role="alert">
        {t(problem)}
      </p>
    );
  }
  if (waiting === "nothing" && thinker === "unwanted") return null;
  const share = shareOf(filesOf(phase === "up" ? "thinker" : "service"));
  const starting = phase === "up" ? "engineComing" : waiting === "tap" ? "tapWaits" : "starting";
  return (
    <p class="device-notice" role="status" aria-live={share < 1 ? "off" : "polite"}>
      {share > 0 && share < 1 ? t("fetching", { percent: Math.floor(100 * share) }) : t(starting)}
    </p>
  );
}
