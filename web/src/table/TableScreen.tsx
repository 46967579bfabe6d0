import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Guide, useTips } from "../guide/Guide";
import type { ScreenProps } from "../room/Lobby";
import { seatToMove } from "../room/people";
import { t as roomText } from "../room/strings";
import { t as shellText } from "../shell/strings";
import { Icon, IconButton } from "../ui/Icon";
import { usePageHeading } from "../ui/Page";
import { Confetti } from "./Confetti";
import { Dock } from "./Dock";
import { useKeptFocus, useKeys } from "./keys";
import { useOrder } from "./order";
import { Outcome } from "./Outcome";
import { type PanelName, SidePanel } from "./SidePanel";
import { Stage } from "./Stage";
import { t } from "./strings";
import { type MenuPage, TableMenu } from "./TableMenu";
import { useNarration } from "./useNarration";
import { usePlay } from "./usePlay";
import "./table.css";
import "./seats.css";
import "./dock.css";
import "./trains.css";
import "./result.css";

export function TableScreen({ session, onReconfigure }: ScreenProps) {
  const { room, you, send } = session;
  const { round } = room;
  const screen = useRef<HTMLDivElement>(null);
  const [menu, setMenu] = useState<MenuPage | null>(null);
  const [wanted, setPanel] = useState<PanelName | null>(null);
  const play = usePlay(session);
  const toMove = seatToMove(session);
  const covered = toMove !== null && toMove !== you.seat;
  const viewer = (covered ? toMove : you.seat) ?? you.seats[0] ?? 0;
  const [hand, arrange] = useOrder(
    `${room.id} ${room.match} ${round?.number} ${you.seat}`,
    covered ? [] : you.hand,
  );
  const tips = useTips(session);

  // A hint is asked for one move at a time, since the others are told of each.
  useLayoutEffect(() => setPanel((panel) => (panel === "hint" ? null : panel)), [room.step]);
  const allowed = {
    log: true,
    hint: you.can_hint && play.legal.length > 0,
    tracker: you.can_track && you.seat !== null,
  };
  const panel = wanted && allowed[wanted] && !covered && (wanted === "log" || !round?.result) ? wanted : null;
  const toggle = (name: PanelName) => setPanel(panel === name ? null : name);

  useNarration(session);
  useKeys(session, play, hand, () => setMenu("keys"));
  useKeptFocus(screen);
  const heading = usePageHeading(toMove === null ? room.game.name : `● ${t("yourTurn")}`);
  const guide = tips.length > 0 && <Guide room={room.id} tips={tips} />;

  return (
    <div class={round?.result ? "table-screen settled" : "table-screen"} ref={screen}>
      <header class="table-bar">
        <a class="icon-button" href="/" aria-label={shellText("home")}>
          <Icon name="back" />
        </a>
        <div class="grow">
          <h1 ref={heading} tabIndex={-1}>
            {room.game.name}
          </h1>
          <p>{[round && `${t("round")} ${round.number + 1}`, room.game.goal].filter(Boolean).join(" · ")}</p>
        </div>
        {allowed.tracker && !round?.result && (
          <IconButton
            icon="eye"
            label={t("tracker")}
            pressed={panel === "tracker"}
            onClick={() => toggle("tracker")}
          />
        )}
        {you.can_undo && (
          <IconButton
            icon="undo"
            label={t("undo")}
            onClick={() => send({ type: "undo", after: room.step })}
          />
        )}
        <IconButton icon="menu" label={t("menu")} onClick={() => setMenu("menu")} />
        {!session.online && <p class="table-offline">{roomText("offline")}</p>}
      </header>
      <main>
        <Stage session={session} play={play} viewer={viewer} />
        {panel ? (
          <SidePanel name={panel} session={session} play={play} onClose={() => setPanel(null)} />
        ) : (
          !round?.result && guide
        )}
        {round?.result ? (
          !panel && (
            <Outcome session={session} onReconfigure={onReconfigure} result={round.result}>
              {guide}
            </Outcome>
          )
        ) : (
          <Dock session={session} play={play} viewer={viewer} hand={hand} onArrange={arrange}>
            {allowed.hint && (
              <IconButton
                icon="bulb"
                label={t("hint")}
                pressed={panel === "hint"}
                onClick={() => toggle("hint")}
              />
            )}
          </Dock>
        )}
      </main>
      {room.winners.some((seat) => you.seats.includes(seat)) && <Confetti />}
      {menu && (
        <TableMenu
          session={session}
          onReconfigure={onReconfigure}
          page={menu}
          open={setMenu}
          showLog={() => {
            setMenu(null);
            setPanel("log");
          }}
        />
      )}
    </div>
  );
}
