import { useEffect } from "preact/hooks";
import type { State } from "../api/types";
import { announce } from "../shell/announcer";
import { useSettings } from "../shell/settings";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import type { Line } from "./line";
import { seatToMove } from "./people";
import { t } from "./strings";
import "./call-back.css";

/** Why the table needs this player now, if it does. */
function callOf(state: State): "yourTurn" | "othersWait" | "wanted" | null {
  const { room, you } = state;
  if (seatToMove(state) !== null) return "yourTurn";
  if (you.host && room.claims.length > 0) return "wanted";
  const unready = you.seats.some((seat) => !room.seats[seat]?.ready);
  const someAreReady = room.seats.some(({ kind, bot, ready }) => kind === "person" && !bot && ready);
  return unready && someAreReady ? "othersWait" : null;
}

/** Stands over the rules, a replay or a review while the match goes on without them. */
export function CallBack({ line }: { line: Line }) {
  useSettings();
  const { state, connection } = useStore(line.view);
  const call = state ? callOf(state) : null;
  useEffect(() => {
    if (call) announce(`${t(call)} ${t("backToTable")}.`);
  }, [call]);
  if (!state) return null;
  const calm =
    connection === "offline" ? "offline" : state.room.phase === "playing" ? "inPlay" : "stillSeated";
  return (
    <aside class={call ? "call-back urgent" : "call-back"} aria-label={state.room.game.name}>
      <b class="grow">{t(call ?? calm)}</b>
      <Button look={call ? "primary" : "gold"} href={`/r/${line.room}`}>
        {t("backToTable")}
      </Button>
    </aside>
  );
}
