import { useEffect, useState } from "preact/hooks";
import { ApiError, get } from "../api/http";
import { useLoad } from "../api/useLoad";
import { seatToMove, sidesOf } from "../room/people";
import { amendTicket, tickets } from "../room/tickets";
import { toast } from "../shell/announcer";
import { useStore } from "../shell/store";
import { t as shellText } from "../shell/strings";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/Icon";
import { t } from "./strings";

const AT_A_TIME = 4;

function Match({ id, token }: { id: string; token?: string }) {
  const {
    data: state,
    error,
    retry,
  } = useLoad(() => get("/api/rooms/{room}", { path: { room: id }, query: { brief: true }, token }), [id]);
  const gone = error instanceof ApiError && error.status === 404;
  useEffect(() => void (gone && amendTicket(id, { hidden: true })), [gone]);
  if (error && !gone) {
    return (
      <li class="card home-unloaded">
        <p class="grow" role="alert">
          <b>{t("unloaded")}</b> <small>{error.message}</small>
        </p>
        <Button onClick={retry}>{shellText("retry")}</Button>
      </li>
    );
  }
  if (!state) return null;
  const { room } = state;
  const yours = seatToMove(state) !== null;
  const status = yours
    ? t("yourTurn")
    : room.phase === "lobby"
      ? t("waiting")
      : room.phase === "match_over"
        ? t("over")
        : "";
  const scores = sidesOf(room).flatMap(({ name, seat }) =>
    name ? [`${name} ${room.totals[seat] ?? 0}`] : [],
  );
  return (
    <li class="card">
      <a href={`/r/${id}`}>
        <b>{room.game.name}</b>{" "}
        {status && <span class={yours ? "home-badge yours" : "home-badge"}>{status}</span>}
        <small>{scores.join(" · ")}</small>
      </a>
      <IconButton
        icon="close"
        label={t("hide", { game: room.game.name })}
        onClick={() => {
          amendTicket(id, { hidden: true });
          toast(t("hidden", { game: room.game.name }), { undo: () => amendTicket(id, { hidden: false }) });
        }}
      />
    </li>
  );
}

/** The tables at which this browser has a seat, the latest first. */
export function Matches() {
  const [shown, setShown] = useState(AT_A_TIME);
  const rooms = Object.entries(useStore(tickets))
    .filter(([, ticket]) => ticket && !ticket.hidden)
    .sort(([, a], [, b]) => (b?.seen ?? 0) - (a?.seen ?? 0));
  if (!rooms.length) return null;
  return (
    <section class="home-matches">
      <h2>{t("matches")}</h2>
      <ul class="plain">
        {rooms.slice(0, shown).map(([id, ticket]) => (
          <Match key={id} id={id} token={ticket?.token} />
        ))}
      </ul>
      {rooms.length > shown && (
        <Button look="quiet" onClick={() => setShown(shown + AT_A_TIME)}>
          {t("more")}
        </Button>
      )}
    </section>
  );
}
