import { useEffect, useRef } from "preact/hooks";
import type { Room } from "../api/types";
import { HintPanel, TrackerPanel } from "../coach";
import { colourOf } from "../room/people";
import type { Session } from "../room/useSession";
import { t as shellText } from "../shell/strings";
import { Told } from "../table/Told";
import type { Play } from "../table/usePlay";
import { Tile } from "../tiles/Tile";
import { IconButton } from "../ui/Icon";
import { t } from "./strings";

export type PanelName = "log" | "hint" | "tracker";

function MoveLog({ room }: { room: Room }) {
  const log = room.round?.log ?? [];
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const body = list.current?.parentElement;
    body?.scrollTo(0, body.scrollHeight);
  }, [log[log.length - 1]?.key]);
  return (
    <ol class="move-log plain" ref={list}>
      {log.map(({ key, kind, seat, tile, text }) => (
        <li
          key={key}
          class={kind === "note" ? "note" : undefined}
          style={seat === null ? undefined : colourOf(room, seat)}
        >
          <span>
            <Told text={text} />
          </span>
          {tile && (
            <span aria-hidden="true">
              <Tile tile={tile} />
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

interface PanelProps {
  name: PanelName;
  session: Session;
  play: Play;
  /** Without it, the panel is a fixture of the table. */
  onClose?: () => void;
}

/** Beside the table on a wide screen, and under it on a phone. Play goes on while it is open. */
export function SidePanel({ name, session, play, onClose }: PanelProps) {
  const coach = { room: session.room.id, token: session.token ?? "", state: session, onShow: play.hint };
  return (
    <section class={onClose ? "panel" : "panel fixture"} aria-label={t(name)}>
      <div class="panel-head">
        <h2>{t(name)}</h2>
        {onClose && <IconButton icon="close" label={shellText("close")} onClick={onClose} />}
      </div>
      <div class="panel-body" tabIndex={0}>
        {name === "log" && <MoveLog room={session.room} />}
        {name === "hint" && <HintPanel {...coach} />}
        {name === "tracker" && <TrackerPanel {...coach} />}
      </div>
    </section>
  );
}
