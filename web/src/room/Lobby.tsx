import { useEffect } from "preact/hooks";
import { Invite } from "../invite/Invite";
import { listed } from "../i18n";
import { t as setupText } from "../setup/strings";
import { announce } from "../shell/announcer";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { JoinForm, Seating } from "./Seating";
import { t } from "./strings";
import type { Session } from "./useSession";

export interface ScreenProps {
  session: Session;
  /** Opens the form for the game, the rules and the seats. */
  onReconfigure: () => void;
}

/** A room that waits for its players. It starts by itself when the last seat is taken. */
export function Lobby({ session, onReconfigure }: ScreenProps) {
  const { room, you } = session;
  const visiting = you.seats.length === 0 && !you.host;
  const full = room.seats.every(({ kind }) => kind !== "open");
  const seated = listed(room.seats.filter(({ kind }) => kind !== "open").map(({ name }) => name));
  useEffect(() => announce(t("seated", { names: seated })), [seated]);
  return (
    <Page title={room.game.name}>
      {!session.online && <p class="notice bad">{t("offline")}</p>}
      {!full && (
        <section class="card stack">
          <h2>{t(visiting ? "invited" : "invite")}</h2>
          {visiting ? <JoinForm session={session} /> : <Invite path={`/r/${room.id}`} code={room.code} />}
        </section>
      )}
      <section class="card stack">
        <div>
          <h2>{t("players")}</h2>
          <small>
            {room.game.goal}. {!full && t("startsWhenFull")}
          </small>
        </div>
        <Seating session={session} />
      </section>
      {full && !visiting && (
        <Button look="primary big" onClick={() => session.send({ type: "rematch", after: room.step })}>
          {setupText("start")}
        </Button>
      )}
      <div class="row">
        {you.host && (
          <Button icon="pencil" onClick={onReconfigure}>
            {t("change")}
          </Button>
        )}
        <Button icon="book" href={`/rules/${room.game.id}`}>
          {t("rules")}
        </Button>
      </div>
    </Page>
  );
}
