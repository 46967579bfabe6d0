import { useEffect, useRef } from "preact/hooks";
import type { LogLine } from "../api/types";
import { HintPanel, TrackerPanel } from "../coach";
import type { Session } from "../room/useSession";
import { t as shellText } from "../shell/strings";
import { IconButton } from "../ui/Icon";
import { t } from "./strings";
import type { Play } from "./usePlay";

export type PanelName = "log" | "hint" | "tracker";

function MoveLog({ log }: { log: LogLine[] }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => void list.current?.lastElementChild?.scrollIntoView({ block: "nearest" }), [log.length]);
  return (
    <ol class="move-log plain" ref={list}>
      {log.map(({ key, kind, text }) => (
        <li key={key} class={kind === "note" ? "muted" : undefined}>
          {text}
        </li>
      ))}
    </ol>
  );
}

interface PanelProps {
  name: PanelName;
  session: Session;
  play: Play;
  onClose: () => void;
}

/** Beside the table on a wide screen, and under it on a phone. Play goes on while it is open. */
export function SidePanel({ name, session, play, onClose }: PanelProps) {
  const coach = { room: session.room.id, token: session.token ?? "", state: session, onShow: play.hint };
  return (
    <section class="panel" aria-label={t(name)}>
      <div class="panel-head">
        <h2>{t(name)}</h2>
        <IconButton icon="close" label={shellText("close")} onClick={onClose} />
      </div>
      <div class="panel-body" tabIndex={0}>
        {name === "log" && <MoveLog log={session.room.round?.log ?? []} />}
        {name === "hint" && <HintPanel {...coach} />}
        {name === "tracker" && <TrackerPanel {...coach} />}
      </div>
    </section>
  );
}
