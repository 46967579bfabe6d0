import { useEffect, useState } from "preact/hooks";
import { ApiError, get } from "../api/http";
import type { State } from "../api/types";
import { useLoad } from "../api/useLoad";
import { language, listed } from "../i18n";
import { isGuestAt } from "../nearby/places";
import { nameOf, seatToMove, sidesOf } from "../room/people";
import { amendTicket, type KeptTicket, tickets } from "../room/tickets";
import { toast } from "../shell/announcer";
import { useStore } from "../shell/store";
import { t as shellText } from "../shell/strings";
import { Button } from "../ui/Button";
import { Icon, IconButton } from "../ui/Icon";
import { t } from "./strings";

const AT_A_TIME = 4;

type Kept = KeptTicket & { id: string };

/** The tables at which this browser has a seat, the latest first. */
function useKept(): Kept[] {
  return Object.entries(useStore(tickets))
    .flatMap(([id, ticket]) => (ticket && !ticket.hidden ? [{ ...ticket, id }] : []))
    .sort((a, b) => b.seen - a.seen);
}

function useRoomOf({ id, token }: Kept) {
  const loaded = useLoad(() => get("/api/rooms/{room}", { path: { room: id }, token }), [id]);
  const gone = loaded.error instanceof ApiError && loaded.error.status === 404 && !isGuestAt(id);
  const over = loaded.data?.room.phase === "match_over";
  useEffect(() => void (gone && amendTicket(id, { hidden: true })), [gone]);
  useEffect(() => void (over && amendTicket(id, { over })), [over]);
  return gone ? { ...loaded, error: undefined } : loaded;
}

/** Such as "You: 20 · Dot: 12". */
function scoreOf({ room, you }: State): string {
  const me = you.seats.length === 1 ? you.seats[0] : undefined;
  const named = (seats: number[]) => [
    ...seats.filter((seat) => seat === me).map(() => t("you")),
    ...seats.filter((seat) => seat !== me).map((seat) => nameOf(room, seat)),
  ];
  return sidesOf(room)
    .map(({ seats, seat }) => `${listed(named(seats))}: ${room.totals[seat] ?? 0}`)
    .join(" · ");
}

/** The time, if it was today, and else the day. */
function whenOf({ seen }: Kept): string {
  if (!seen) return "";
  const [then, now] = [new Date(seen), new Date()];
  const locale = language() === "en" ? "en-GB" : language();
  if (then.toDateString() === now.toDateString()) {
    return t("today", { time: then.toLocaleTimeString(locale, { timeStyle: "short" }) });
  }
  return then.toLocaleDateString(locale, { dateStyle: "medium" });
}

function ContinueLink({ match }: { match: Kept }) {
  const { data: state } = useRoomOf(match);
  return (
    <a class="home-continue" href={`/r/${match.id}`}>
      <Icon name="play" />
      <b>{t("continue")}</b>
      <small>{[state?.room.game.name, whenOf(match)].filter(Boolean).join(" · ")}</small>
      <span>{state && (state.room.phase === "lobby" ? t("waiting") : scoreOf(state))}</span>
    </a>
  );
}

/** The way back to the latest match, if it is unfinished. It is there before the match has loaded. */
export function Continue() {
  const [latest] = useKept();
  return latest && !latest.over ? <ContinueLink key={latest.id} match={latest} /> : null;
}

function statusOf(state: State) {
  if (seatToMove(state) !== null) return "yourTurn";
  return state.room.phase === "lobby" ? "waiting" : state.room.phase === "match_over" ? "over" : null;
}

function Match({ match }: { match: Kept }) {
  const { id } = match;
  const { data: state, error, retry } = useRoomOf(match);
  if (error && !isGuestAt(id)) {
    return (
      <li class="card home-unloaded">
        <p class="grow" role="alert">
          <b>{t("unloaded")}</b> <small>{error.message}</small>
        </p>
        <Button onClick={retry}>{shellText("retry")}</Button>
      </li>
    );
  }
  if (!state && !isGuestAt(id)) return null;
  const game = state?.room.game.name ?? t("elsewhere");
  const status = state && statusOf(state);
  return (
    <li class="card">
      <a href={`/r/${id}`}>
        <b>{game}</b>{" "}
        {status && <span class={status === "yourTurn" ? "home-badge yours" : "home-badge"}>{t(status)}</span>}
        <small>{state && scoreOf(state)}</small>
        <small>{whenOf(match)}</small>
      </a>
      <IconButton
        icon="close"
        label={t("hide", { game })}
        onClick={() => {
          amendTicket(id, { hidden: true });
          toast(t("hidden", { game }), { undo: () => amendTicket(id, { hidden: false }) });
        }}
      />
    </li>
  );
}

export function Matches() {
  const [shown, setShown] = useState(AT_A_TIME);
  const kept = useKept();
  if (!kept.length) return null;
  return (
    <section class="home-matches">
      <h2>{t("matches")}</h2>
      <ul class="plain">
        {kept.slice(0, shown).map((match) => (
          <Match key={match.id} match={match} />
        ))}
      </ul>
      {kept.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + AT_A_TIME)}>
          {t("more")}
        </Button>
      )}
    </section>
  );
}
