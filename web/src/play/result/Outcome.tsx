import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Result, Room } from "../../api/types";
import { check, type Proof } from "../../fair/check";
import { FairMark } from "../../fair/FairMark";
import { t as fairText } from "../../fair/strings";
import { sightingOf } from "../../fair/witness";
import type { ScreenProps } from "../../lobby/Lobby";
import { NextActions } from "../../lobby/NextActions";
import { t as lobbyText } from "../../lobby/strings";
import { playerOf } from "../../room/scene";
import { Avatar } from "../../table/Avatar";
import { TurningTile } from "../../tiles/Tile";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { useSettling } from "../../ui/useSettling";
import { sayWinners } from "../speech";
import { t } from "../strings";
import { Race, signed } from "./Race";
import { replayPath, ScoreTable } from "./ScoreTable";

/** What winning the round was worth. Where points are penalties, only those taken off are a reward. */
function Reward({ room, points }: { room: Room; points: number }) {
  return (room.game.lowest_wins ? points < 0 : points > 0) && <em>{signed(points)}</em>;
}

function Hands({ room, result }: { room: Room; result: Result }) {
  return (
    <ul class="result-hands plain">
      {room.seats.map(({ name }, seat) => (
        <li class={result.winners.includes(seat) ? "won" : undefined}>
          <Avatar player={playerOf(room, seat)} />
          <b>
            {name} {result.winners.includes(seat) && <Reward room={room} points={result.points[seat] ?? 0} />}
          </b>
          <span>{result.hands[seat]?.length ? t("pips", { count: result.pips[seat] ?? 0 }) : t("out")}</span>
          <div>
            {result.hands[seat]?.map((tile, at) => (
              <TurningTile tile={tile} place={at} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A deal that failed its check is the first thing to be seen and heard. */
function FailedDeal({ room, proof }: { room: Room; proof: Proof }) {
  return (
    <div class="notice bad result-alarm" role="alert">
      <FairMark room={room} proof={proof} />
      <p>{fairText("failedWhy")}</p>
    </div>
  );
}

/** The end of a round: why it ended, every hand, the arithmetic and the score; and of a match, the winner. */
export function Outcome({
  session,
  onReconfigure,
  result,
  children,
}: ScreenProps & { result: Result; children?: ComponentChildren }) {
  const { room, you } = session;
  const over = room.phase === "match_over";
  const number = room.scores.length - 1;
  const { proof, hands: left } = result;
  const failed = useMemo(
    () => !!proof && check(proof, sightingOf(room), { log: room.round?.log ?? [], left }) === "failed",
    [proof?.commitment],
  );
  return (
    <section class="result" aria-label={t("result")} {...useSettling(number)}>
      <div class="result-body stack">
        {proof && failed && <FailedDeal room={room} proof={proof} />}
        {over && (
          <div class="result-winner">
            <Icon name="trophy" />
            <h2>{sayWinners(room)}</h2>
          </div>
        )}
        <h2 class={over || result.headline.length > 50 ? "long" : undefined} tabIndex={-1}>
          {result.headline}
        </h2>
        {children}
        <Hands room={room} result={result} />
        <div class="result-sums">
          {result.arithmetic.map((line) => (
            <p>{line}</p>
          ))}
        </div>
        <div>
          <Race room={room} points={result.points} />
          <small>{room.game.goal}</small>
        </div>
        {over && you.host && !room.reserved && room.bigger_hands && <p class="notice">{t("blockedOften")}</p>}
        <div class="result-links">
          <Button look="quiet" icon="play" href={replayPath(room, number)}>
            {t("stepThrough")}
          </Button>
          <Button
            look="quiet"
            icon="chart"
            href={`/review/${room.id}?match=${room.match}${over ? "" : `&round=${number}`}`}
          >
            {t("review")}
          </Button>
          {you.can_undo && (
            <Button look="quiet" icon="undo" onClick={() => session.send({ type: "undo", after: room.step })}>
              {t("undo")}
            </Button>
          )}
          {over && you.host && !room.reserved && (
            <Button look="quiet" icon="pencil" onClick={onReconfigure}>
              {lobbyText("change")}
            </Button>
          )}
          {proof && !failed && <FairMark room={room} proof={proof} />}
        </div>
        {number > 0 && <ScoreTable room={room} />}
      </div>
      <div class="result-actions">
        <NextActions session={session} />
      </div>
    </section>
  );
}
