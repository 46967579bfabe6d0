import { useEffect, useState } from "preact/hooks";
import type { HouseRules } from "../api/types";
import { listed } from "../i18n";
import type { Session } from "../room/useSession";
import { t as setupText } from "../setup/strings";
import { Button } from "../ui/Button";
import { t } from "./strings";

/** Long enough that no second tap, however slow, is taken for impatience. */
const PATIENCE_MS = 3000;

/** Who has yet to answer, and after a moment a way to go on without them. */
function Waiting({ names, skip, onSkip }: { names: string[]; skip?: string; onSkip: () => void }) {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <p class="waiting-for" role="status">
        {t("waitingFor", { names: listed(names) })}
      </p>
      {waited && skip && (
        <Button look="quiet" onClick={onSkip}>
          {skip}
        </Button>
      )}
    </>
  );
}

/** What takes the table on from a result, or from a full waiting room. */
export function NextActions({ session: { room, you, send } }: { session: Session }) {
  const { phase, step: after, seating, proposed, bigger_hands } = room;
  if (!you.seats.length && !you.host) return <p class="muted">{t("watching")}</p>;
  if (room.reserved && phase === "match_over") return null;

  const covered = you.seats.filter((seat) => room.seats[seat]?.bot);
  const takeBack = () => covered.forEach((seat) => send({ type: "take_back", seat }));
  const ask = (more: { wait?: boolean; rules?: HouseRules } = {}) =>
    send(
      phase === "round_over"
        ? { type: "next", after, ...more }
        : { type: "rematch", after, seating, ...more },
    );
  const asksAll = phase === "round_over" || room.must_agree;
  const unready = room.seats.filter(({ ready }, seat) => asksAll && !ready && !you.seats.includes(seat));
  const isReady = you.seats.every((seat) => room.seats[seat]?.ready);
  const offer = covered.length > 0 && (
    <Button look="gold big" onClick={takeBack}>
      {t("takeBack")}
    </Button>
  );

  if (isReady && unready.length > 0) {
    const maySkip = you.host || phase === "round_over";
    const skip = maySkip ? t(phase === "round_over" ? "dealNow" : "startNow") : undefined;
    const names = unready.map(({ name }) => name);
    return (
      <>
        {offer}
        <Waiting key={`${after} ${seating}`} names={names} skip={skip} onSkip={() => ask({ wait: false })} />
      </>
    );
  }

  const people = room.seats.filter(({ kind }, seat) => kind === "person" && !you.seats.includes(seat));
  const inLobby = !asksAll || !people.length ? setupText("start") : t(room.reserved ? "ready" : "agreePairs");
  const size = Number(proposed?.options?.hand_size);
  const rematch = size ? t("biggerHands", { count: size }) : t("rematch");
  const eager = phase === "match_over" ? people.filter(({ ready, bot }) => ready && !bot) : [];
  const { rules } = room.game;
  return (
    <>
      {eager.length > 0 && (
        <p class="wants-rematch" role="status">
          {t("wantsRematch", { names: listed(eager.map(({ name }) => name)), count: eager.length })}
        </p>
      )}
      {offer}
      <Button look={offer ? "" : "primary big"} onClick={() => ask()}>
        {phase === "round_over" ? t("nextRound") : phase === "lobby" ? inLobby : rematch}
      </Button>
      {you.host && bigger_hands && !proposed && (
        <Button
          onClick={() => ask({ rules: { ...rules, options: { ...rules.options, hand_size: bigger_hands } } })}
        >
          {t("biggerHands", { count: bigger_hands })}
        </Button>
      )}
    </>
  );
}
