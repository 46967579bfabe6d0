import { useEffect } from "preact/hooks";
import { isOnDevice } from "../api/backend";
import { listed } from "../i18n";
import { Invite } from "../invite/Invite";
import { NearbyInvite } from "../nearby/NearbyInvite";
import { isGuestAt } from "../nearby/places";
import { hasCompany, hasPairs, pairName, sidesOf } from "../room/people";
import { t as roomText } from "../room/strings";
import type { Session } from "../room/useSession";
import { announce } from "../shell/announcer";
import { TalkButton } from "../talk/Talk";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { useSettling } from "../ui/useSettling";
import { JoinForm } from "./JoinForm";
import { LastMatch } from "./LastMatch";
import { NextActions } from "./NextActions";
import { RoomNotices } from "./Notices";
import { Seating } from "./Seating";
import { t } from "./strings";
import "./lobby.css";

export interface ScreenProps {
  session: Session;
  /** Opens the form for the game, the rules and the seats. */
  onReconfigure: () => void;
}

/** A room that waits for its players, and then, where there are pairs, for their word on those. */
export function Lobby({ session, onReconfigure }: ScreenProps) {
  const { room, you } = session;
  const visiting = you.seats.length === 0 && !you.host;
  const full = room.seats.every(({ kind }) => kind !== "open");
  const [first = "", second = ""] = sidesOf(room).map(({ seats }) => pairName(room, seats));
  const names = listed(room.seats.filter(({ kind }) => kind !== "open").map(({ name }) => name));
  const seated = full && hasPairs(room) ? t("pairs", { first, second }) : t("seated", { names });
  useEffect(() => announce(seated), [seated]);
  const settling = useSettling(room.seating);
  const next = room.reserved ? "startsWhenReady" : room.must_agree ? "startsWhenAgreed" : "startsWhenFull";
  return (
    <Page title={room.game.name} actions={hasCompany(session) && <TalkButton session={session} />}>
      {!session.online && !isGuestAt(room.id) && <p class="notice bad">{roomText("offline")}</p>}
      <RoomNotices session={session} />
      {room.last && <LastMatch room={room} last={room.last} />}
      {!full && (
        <section class="card stack">
          <h2>{t(visiting ? "invited" : "invite")}</h2>
          {visiting ? (
            <JoinForm session={session} />
          ) : isOnDevice(room.id) ? (
            <NearbyInvite id={room.id} path={`/r/${room.id}`} />
          ) : (
            <Invite path={`/r/${room.id}`} code={room.code} />
          )}
        </section>
      )}
      <section class="card stack">
        <div>
          <h2>{t("players")}</h2>
          <small>
            {room.game.goal}. {(!full || room.must_agree) && t(next)}
          </small>
        </div>
        <Seating session={session} />
      </section>
      <div class="row">
        {you.host && (
          <Button icon="pencil" onClick={onReconfigure}>
            {t("change")}
          </Button>
        )}
        <Button icon="book" href={`/r/${room.id}/rules`}>
          {t("rules")}
        </Button>
      </div>
      {full && !visiting && (
        <div class="lobby-go" {...settling}>
          <NextActions session={session} />
        </div>
      )}
    </Page>
  );
}
