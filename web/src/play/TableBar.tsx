import type { Room } from "../api/types";
import { RoomNotices } from "../lobby/Notices";
import { seatToMove } from "../room/people";
import { isGuestAt } from "../nearby/places";
import { t as roomText } from "../room/strings";
import type { Session } from "../room/useSession";
import { t as shellText } from "../shell/strings";
import { SoundButton } from "../sound/SoundButton";
import { TalkButton } from "../talk/Talk";
import { Icon, nameWith, ToolButton } from "../ui/Icon";
import { usePageHeading } from "../ui/Page";
import { t } from "./strings";

export type Tool = Parameters<typeof ToolButton>[0];

export function roundAndGoal({ round, game }: Room): string {
  return [round && `${t("round")} ${round.number + 1}`, game.goal].filter(Boolean).join(" · ");
}

interface BarProps {
  session: Session;
  tools: Tool[];
  /** Table talk is here while there is no hand to have it beside. */
  talk: boolean;
  roomy: boolean;
  onMenu: () => void;
}

/** The way home, the game and its goal, and the buttons that are not about the hand. */
export function TableBar({ session, tools, talk, roomy, onMenu }: BarProps) {
  const { game } = session.room;
  const heading = usePageHeading(seatToMove(session) === null ? game.name : `● ${t("yourTurn")}`);
  return (
    <header class="table-bar">
      <a class="tool" href="/" aria-label={nameWith(t("home"), shellText("home"))}>
        <Icon name="home" />
        <span>{t("home")}</span>
      </a>
      <div class="grow">
        <h1 ref={heading} tabIndex={-1}>
          {game.name}
        </h1>
        <p>{roundAndGoal(session.room)}</p>
      </div>
      <div class="table-tools">
        {tools.map((tool) => (
          <ToolButton key={tool.icon} {...tool} />
        ))}
        {talk && <TalkButton session={session} />}
        {roomy && <SoundButton />}
        <ToolButton key="menu" icon="menu" word={t("menu")} onClick={onMenu} />
      </div>
      <RoomNotices session={session} />
      {!session.online && !isGuestAt(session.room.id) && <p class="table-offline">{roomText("offline")}</p>}
    </header>
  );
}
