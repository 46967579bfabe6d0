import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useJudgingAhead } from "../coach/useJudgingAhead";
import { useWakeLock } from "../device/wakeLock";
import { Guide, useTips } from "../guide/Guide";
import { sorted, useOrder } from "../hand/order";
import type { ScreenProps } from "../lobby/Lobby";
import { seatToMove } from "../room/people";
import { sceneOf } from "../room/scene";
import { toast } from "../shell/announcer";
import { useSettings } from "../shell/settings";
import { useKeptResults } from "../study/progress/results";
import { Stage } from "../table/Stage";
import { usePlay } from "../table/usePlay";
import { useMedia } from "../ui/useMedia";
import { Cover, useCover } from "./Cover";
import { Dock } from "./Dock";
import { useKeptFocus, useKeys } from "./keys";
import { useDealing, useShownResult } from "./moments";
import { Confetti } from "./result/Confetti";
import { Outcome } from "./result/Outcome";
import { Race } from "./result/Race";
import { type PanelName, SidePanel } from "./SidePanel";
import { t } from "./strings";
import { TableBar, type Tool } from "./TableBar";
import { type MenuPage, TableMenu } from "./TableMenu";
import { useNarration } from "./useNarration";
import "./screen.css";
import "./dock.css";
import "./result/result.css";

/** A screen with a column beside the felt. The style sheets ask the same. */
const ROOMY = "(min-width: 900px) and (min-height: 521px)";

export function TableScreen({ session, onReconfigure }: ScreenProps) {
  const { room, you, send } = session;
  const { round } = room;
  const screen = useRef<HTMLDivElement>(null);
  const roomy = useMedia(ROOMY);
  const { large } = useSettings();
  const [menu, setMenu] = useState<MenuPage | null>(null);
  const [wanted, setPanel] = useState<PanelName | null>(null);
  const play = useTurn(session);
  const covered = useCover(session);
  const dealing = useDealing(room);
  const result = useShownResult(room);
  const viewer = useViewer(session);
  const [hand, arrange] = useOrder(
    `${room.id} ${room.match} ${round?.number} ${you.seat}`,
    covered ? [] : you.hand,
  );
  const scene = sceneOf(session, viewer, result?.hands);
  const tips = useTips(session);
  useKeptResults(room);
  useJudgingAhead(session, session.token);

  // A hint is asked for one move at a time, since the others are told of each.
  useLayoutEffect(() => setPanel((panel) => (panel === "hint" ? null : panel)), [room.step]);
  useLayoutEffect(() => setPanel(null), [!!result]);
  const allowed = {
    log: true,
    hint: you.can_hint && play.legal.length > 0,
    tracker: you.can_track && you.seat !== null && !covered,
  };
  const panel = wanted && allowed[wanted] ? wanted : null;
  const panelTool = (name: "hint" | "tracker", tool: Pick<Tool, "icon" | "word">): Tool[] =>
    allowed[name]
      ? [
          {
            ...tool,
            label: t(name),
            pressed: panel === name,
            onClick: () => setPanel(panel === name ? null : name),
          },
        ]
      : [];
  const barTools = panelTool("tracker", { icon: "eye", word: t("trackerWord") });
  if (you.can_undo) {
    barTools.push({ icon: "undo", word: t("undo"), onClick: () => send({ type: "undo", after: room.step }) });
  }
  const handTools = panelTool("hint", { icon: "bulb", word: t("hint") });
  if (hand.length) {
    handTools.push({
      icon: "sort",
      word: t("sortWord"),
      label: t("sort"),
      onClick: () => arrange(sorted(hand)),
    });
  }
  // Large words leave a phone no room for them.
  const toolsInMenu = large && !roomy;

  useNarration(session, covered);
  useKeys(session, play, hand, () => setMenu("keys"));
  useKeptFocus(screen);
  useWakeLock();
  const guide = tips.length > 0 && <Guide room={room.id} tips={tips} />;
  const sidePanel = panel ?? (roomy && !result ? "log" : null);
  const standing = roomy && !result && sidePanel === "log";
  const looks = [
    "table-screen",
    result && "settled",
    dealing && "dealing",
    panel && !standing && "consulting",
  ];

  return (
    <div class={looks.filter(Boolean).join(" ")} ref={screen}>
      <TableBar
        session={session}
        tools={toolsInMenu ? [] : barTools}
        talk={!!result}
        roomy={roomy}
        onMenu={() => setMenu("menu")}
      />
      <main>
        <Stage scene={scene} play={play} dealing={dealing} />
        {result && !panel ? (
          <Outcome session={session} onReconfigure={onReconfigure} result={result}>
            {guide}
          </Outcome>
        ) : (
          <>
            <div class="table-side">
              {standing && <Race room={room} />}
              {(!panel || standing) && guide}
              {sidePanel && (
                <SidePanel
                  name={sidePanel}
                  session={session}
                  play={play}
                  onClose={standing ? undefined : () => setPanel(null)}
                />
              )}
            </div>
            {result ? null : covered ? (
              <Cover session={session} />
            ) : (
              <Dock
                session={session}
                play={play}
                scene={scene}
                hand={hand}
                dealing={dealing}
                onArrange={arrange}
                tools={toolsInMenu ? [] : handTools}
              />
            )}
          </>
        )}
      </main>
      {result && room.winners.some((seat) => you.seats.includes(seat)) && <Confetti />}
      {menu && (
        <TableMenu
          session={session}
          onReconfigure={onReconfigure}
          page={menu}
          open={setMenu}
          tools={[
            ...(toolsInMenu ? [...barTools, ...handTools] : []),
            { icon: "list", word: t("log"), onClick: () => setPanel("log") },
          ]}
        />
      )}
    </div>
  );
}

function useTurn(session: ScreenProps["session"]) {
  const { room, you, send } = session;
  const seat = seatToMove(session);
  return usePlay({
    table: room.round?.table ?? null,
    legal: seat !== null && seat === you.seat ? you.legal : [],
    step: room.step,
    onMove(move) {
      if (seat === null) toast(t("notYourTurn"));
      else void send({ type: "move", seat, move, after: room.step });
    },
  });
}

/** The seat at the bottom of the screen. At a shared device it stays until another person's turn. */
function useViewer(session: ScreenProps["session"]): number {
  const { seats } = session.you;
  const last = useRef(0);
  last.current = seatToMove(session) ?? (seats.includes(last.current) ? last.current : (seats[0] ?? 0));
  return last.current;
}
