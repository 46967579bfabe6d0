// What the host's and the guest's screens have in common.
import { useState } from "preact/hooks";
import { t as shellText } from "../shell/strings";
import { Button } from "../ui/Button";
import { CopyField } from "../ui/CopyField";
import type { Camera } from "./camera";
import type { Unreadable } from "./codes";
import "./nearby.css";
import { t } from "./strings";

export type Trouble =
  | Unreadable
  | "cameraRefused"
  | "noCamera"
  | "noNetwork"
  | "noWebRtc"
  | "otherNetwork"
  | "notLetIn"
  | "stale"
  | "notAReply"
  | "notAnInvitation"
  | "ownTable";

export function Viewfinder({ camera }: { camera: Camera }) {
  if (camera.state === "asking") return <p class="muted">{t("allowCamera")}</p>;
  if (camera.state !== "on") return null;
  return <video ref={camera.video} class="viewfinder" aria-label={t("camera")} autoplay muted playsInline />;
}

/** Says what went wrong and what to do. The camera's own trouble shows when there is no other. */
export function Troubles({ trouble, camera }: { trouble?: Trouble; camera: Camera }) {
  const ofCamera = camera.state === "asking" || camera.state === "on" ? undefined : camera.state;
  // Without the camera a browser may hide its addresses, whatever network it is on.
  const shown = trouble === "noNetwork" ? (ofCamera ?? trouble) : (trouble ?? ofCamera);
  if (!shown) return null;
  return (
    <div class="notice bad stack" role="alert">
      <p>{t(shown)}</p>
      <div class="row">
        {(shown === ofCamera || shown === "noNetwork") && (
          <Button onClick={camera.retry}>{shellText("retry")}</Button>
        )}
        <Button href="/new?where=here">{t("onePhone")}</Button>
      </div>
    </div>
  );
}

interface AsTextProps {
  /** This phone's code, if it has one yet. */
  code?: string;
  open: boolean;
  onText: (text: string) => void;
}

/** The way round a camera that will not do: codes go by any app that carries text. */
export function AsText({ code, open, onText }: AsTextProps) {
  const [text, setText] = useState("");
  function use(event: Event) {
    event.preventDefault();
    if (text.trim()) onText(text);
    setText("");
  }
  return (
    <details open={open}>
      <summary>{t("asText")}</summary>
      <div class="stack">
        {code && (
          <div>
            <small>{t("sendThis")}</small>
            <CopyField value={code} />
          </div>
        )}
        <form class="copy-field" onSubmit={use}>
          <input
            value={text}
            aria-label={t("theirCode")}
            placeholder={t("theirCode")}
            autocapitalize="none"
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button class="button">{t("useCode")}</button>
        </form>
      </div>
    </details>
  );
}
