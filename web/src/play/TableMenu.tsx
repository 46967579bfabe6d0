import { isOnDevice } from "../api/backend";
import { get, save } from "../api/http";
import type { Room } from "../api/types";
import { Invite } from "../invite/Invite";
import { JoinForm } from "../lobby/JoinForm";
import type { ScreenProps } from "../lobby/Lobby";
import { Seating } from "../lobby/Seating";
import { t as lobbyText } from "../lobby/strings";
import { ConnectButton } from "../nearby/NearbyNotice";
import { betweenMatches } from "../room/people";
import { RoomSettingsFields } from "../setup/RoomSettingsFields";
import { t as setupText } from "../setup/strings";
import { toast } from "../shell/announcer";
import { changeSettings, useSettings } from "../shell/settings";
import { SettingsDialog } from "../shell/SettingsDialog";
import { t as shellText } from "../shell/strings";
import { t as tableText } from "../table/strings";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { KeyList } from "./keys";
import { replayPath, ScoreTable } from "./result/ScoreTable";
import { t } from "./strings";
import { roundAndGoal, type Tool } from "./TableBar";

export type MenuPage = "menu" | "score" | "players" | "invite" | "table" | "settings" | "keys" | "abandon";

interface MenuProps extends ScreenProps {
  page: MenuPage;
  open: (page: MenuPage | null) => void;
  /** What the table offers besides the menu's own pages. */
  tools: Tool[];
}

function RecordButton({ room, match }: { room: Room; match: number }) {
  const unfinished = match === room.match && room.phase === "playing";
  async function saveRecord() {
    const record = await get("/api/rooms/{room}/record", { path: { room: room.id }, query: { match } });
    save(`${room.game.id}-${room.code}-${match + 1}.toml`, record);
    if (unfinished) toast(t("savedFinished", { count: room.scores.length }));
  }
  return (
    <Button look="quiet" icon="download" onClick={() => saveRecord().catch(toast)}>
      {t("download")}
    </Button>
  );
}

function Scores({ room }: { room: Room }) {
  return (
    <>
      <small>{roundAndGoal(room)}</small>
      <ScoreTable room={room} />
      {room.scores.length > 0 ? (
        <RecordButton room={room} match={room.match} />
      ) : (
        <small>{t("noRecordYet")}</small>
      )}
      {Array.from({ length: room.match }, (_, ago) => room.match - 1 - ago).map((match) => (
        <div class="row">
          <a class="grow" href={replayPath(room, 0, match)}>
            {t("earlierMatch", { number: match + 1 })}
          </a>
          <RecordButton room={room} match={match} />
        </div>
      ))}
    </>
  );
}

/** All that is not needed at every turn, as one dialog with several pages. */
export function TableMenu({ session, onReconfigure, page, open, tools }: MenuProps) {
  const { room, you, send } = session;
  const { sound } = useSettings();
  const close = () => open(null);
  if (page === "settings") return <SettingsDialog onClose={close} />;
  const titles = {
    menu: t("menu"),
    score: t("score"),
    players: tableText("players"),
    invite: t("invite"),
    table: setupText("table"),
    settings: shellText("settings"),
    keys: t("keys"),
    abandon: t("abandon"),
  };
  const item = (icon: IconName, to: MenuPage) => (
    <Button icon={icon} onClick={() => open(to)}>
      {titles[to]}
    </Button>
  );
  return (
    <Dialog key={page} title={titles[page]} onClose={close}>
      {page === "menu" && (
        <div class="menu">
          {tools.map(({ icon, word, label = word, onClick }) => (
            <Button
              key={icon}
              icon={icon}
              onClick={() => {
                close();
                onClick();
              }}
            >
              {label}
            </Button>
          ))}
          {item("trophy", "score")}
          {item("people", "players")}
          {!isOnDevice(room.id) && item("link", "invite")}
          <ConnectButton room={room.id} onClick={close} />
          <Button icon="book" href={`/r/${room.id}/rules`}>
            {lobbyText("rules")}
          </Button>
          <Button icon={sound ? "sound" : "mute"} onClick={() => changeSettings({ sound: !sound })}>
            {t(sound ? "soundIsOn" : "soundIsOff")}
          </Button>
          {item("settings", "settings")}
          {you.host && item("bot", "table")}
          {item("keys", "keys")}
          {you.host && !room.reserved && !betweenMatches(room) && item("flag", "abandon")}
        </div>
      )}
      {page === "score" && <Scores room={room} />}
      {page === "players" && (
        <>
          <Seating session={session} />
          {!you.seats.length && room.seats.some(({ kind }) => kind === "open") && (
            <JoinForm session={session} />
          )}
          {you.host && !room.reserved && betweenMatches(room) && (
            <Button icon="pencil" onClick={onReconfigure}>
              {lobbyText("change")}
            </Button>
          )}
        </>
      )}
      {page === "invite" && <Invite path={`/r/${room.id}`} code={room.code} />}
      {page === "table" && (
        <RoomSettingsFields
          settings={room.settings}
          onChange={(settings) => send({ type: "configure", settings, seating: room.seating })}
        />
      )}
      {page === "abandon" && (
        <>
          <p>{t("abandonHelp")}</p>
          <Button look="danger" onClick={() => send({ type: "abandon", after: room.step })}>
            {t("abandon")}
          </Button>
        </>
      )}
      {page === "keys" && <KeyList />}
    </Dialog>
  );
}
