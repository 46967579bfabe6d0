import { Hand } from "../hand/Hand";
import { WhichEnd } from "../hand/WhichEnd";
import { t as lobbyText } from "../lobby/strings";
import { mayHandOver, nameOf } from "../room/people";
import type { Session } from "../room/useSession";
import type { Scene } from "../table/scene";
import { SeatBadge } from "../table/SeatBadge";
import type { Play } from "../table/usePlay";
import { TalkButton } from "../talk/Talk";
import { Button } from "../ui/Button";
import { ToolButton } from "../ui/Icon";
import { t } from "./strings";
import type { Tool } from "./TableBar";

/** Whose turn it is, and the moves that lay no tile. */
export function Prompt({ session, legal, make }: { session: Session } & Pick<Play, "legal" | "make">) {
  const { room, you, send } = session;
  const turn = room.round?.turn ?? null;
  const replaced = you.seats.find((seat) => room.seats[seat]?.bot);
  const waitedFor = room.seats[turn ?? -1];
  if (!room.round) return <p>{t("dealing")}</p>;
  if (room.round.result) return null;
  if (replaced !== undefined && !legal.length) {
    return (
      <Button look="gold" onClick={() => send({ type: "take_back", seat: replaced })}>
        {lobbyText("takeBack")}
      </Button>
    );
  }
  if (turn !== null && mayHandOver(session, turn) && waitedFor && !waitedFor.present) {
    return (
      <Button onClick={() => send({ type: "hand_over", seat: turn })}>
        {t("playFor", { name: waitedFor.name })}
      </Button>
    );
  }
  if (!legal.length) return <p>{t("turnOf", { name: nameOf(room, turn) })}</p>;
  if (legal.every(({ kind }) => kind === "pass")) return <p class="cue">{t("mustPass")}</p>;
  const lays = legal.some(({ tile }) => tile);
  return (
    <>
      {lays && <p class="cue">{t(room.round.table.tiles.length ? "yourTurn" : "youLead")}</p>}
      {legal
        .filter(({ tile }) => !tile)
        .map(({ move, label, kind }) => (
          <Button key={move} look={kind === "draw" && !lays ? "gold" : ""} onClick={() => make(move)}>
            {label}
          </Button>
        ))}
    </>
  );
}

interface DockProps {
  session: Session;
  play: Play;
  scene: Scene;
  hand: string[];
  dealing: boolean;
  onArrange: (order: string[]) => void;
  tools: Tool[];
}

/** The player's own edge of the table. */
export function Dock({ session, play, scene, hand, dealing, onArrange, tools }: DockProps) {
  const { room, you } = session;
  const seated = you.seats.length > 0;
  const asking = play.choices.length > 0;
  return (
    <div class={`dock ${seated ? "" : "watching"} ${asking ? "asking" : ""}`}>
      <SeatBadge scene={scene} seat={scene.viewer} own={seated} />
      <div class="dock-prompt">
        <Prompt session={session} legal={play.legal} make={play.make} />
      </div>
      {asking && room.round && <WhichEnd table={room.round.table} play={play} />}
      {seated ? (
        <Hand
          key={`${room.round?.number} ${you.seat}`}
          tiles={hand}
          drawn={you.drawn}
          dealing={dealing}
          play={play}
          onArrange={onArrange}
        />
      ) : (
        <p class="dock-watching">{t("watching")}</p>
      )}
      <div class="dock-tools">
        {tools.map((tool) => (
          <ToolButton key={tool.icon} {...tool} />
        ))}
        <TalkButton session={session} />
      </div>
    </div>
  );
}
