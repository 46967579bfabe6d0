import type { ComponentChildren } from "preact";
import type { Result, Room } from "../api/types";
import { FairMark } from "../fair/FairMark";
import { listed } from "../i18n";
import { Avatar } from "../room/Avatar";
import type { ScreenProps } from "../room/Lobby";
import { colourOf, sidesOf } from "../room/people";
import { t as roomText } from "../room/strings";
import type { Session } from "../room/useSession";
import { Tile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { replayPath, ScoreTable } from "./ScoreTable";
import { sayWinners } from "./speech";
import { t } from "./strings";

function Hands({ room, result }: { room: Room; result: Result }) {
  return (
    <ul class="result-hands plain">
      {room.seats.map(({ name }, seat) => (
        <li class={result.winners.includes(seat) ? "won" : undefined}>
          <Avatar room={room} seat={seat} />
          <b>
            {name} {result.winners.includes(seat) && !!result.points[seat] && <em>+{result.points[seat]}</em>}
          </b>
          <span>{result.hands[seat]?.length ? t("pips", { count: result.pips[seat] ?? 0 }) : t("out")}</span>
          <div>
            {result.hands[seat]?.map((tile) => (
              <Tile tile={tile} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** Each side's total as a bar towards the target, or beside the highest where there is none. */
function Race({ room, result }: { room: Room; result: Result }) {
  const full = Math.max(Number(room.game.values.target), ...room.totals, 1);
  return (
    <ul class="race plain" aria-label={t("score")}>
      {sidesOf(room).map(({ name, seat }) => (
        <li style={colourOf(room, seat)}>
          <span>{name}</span>
          {!!result.points[seat] && <em>+{result.points[seat]}</em>}
          <b>{room.totals[seat]}</b>
          <i style={{ "--share": `${(100 * (room.totals[seat] ?? 0)) / full}%` }} />
        </li>
      ))}
    </ul>
  );
}

function Actions({ session: { room, you, send } }: { session: Session }) {
  const after = room.step;
  if (!you.seats.length && !you.host) return <p class="muted">{t("watching")}</p>;
  if (room.phase === "match_over") {
    const { rules } = room.game;
    const size = room.bigger_hands;
    return (
      <>
        <Button look="primary big" onClick={() => send({ type: "rematch", after })}>
          {t("rematch")}
        </Button>
        {you.host && size && (
          <Button
            onClick={() =>
              send({
                type: "rematch",
                after,
                rules: { ...rules, options: { ...rules.options, hand_size: size } },
              })
            }
          >
            {t("biggerHands", { count: size })}
          </Button>
        )}
      </>
    );
  }
  if (!you.seats.some((seat) => room.seats[seat]?.ready)) {
    return (
      <Button look="primary big" onClick={() => send({ type: "next", after })}>
        {t("nextRound")}
      </Button>
    );
  }
  const slow = room.seats.filter(({ kind, bot, ready }) => kind === "person" && !bot && !ready);
  return (
    <>
      <p role="status">{t("waitingFor", { names: listed(slow.map(({ name }) => name)) })}</p>
      <Button look="quiet" onClick={() => send({ type: "next", after, wait: false })}>
        {t("dealNow")}
      </Button>
    </>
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
  return (
    <section class="result" aria-label={t("result")}>
      <div class="result-body stack">
        {over && (
          <div class="result-winner">
            <Icon name="trophy" />
            <h2>{sayWinners(room)}</h2>
          </div>
        )}
        <h2 class={over || result.headline.length > 50 ? "long" : undefined}>{result.headline}</h2>
        {children}
        <Hands room={room} result={result} />
        <div class="result-sums">
          {result.arithmetic.map((line) => (
            <p>{line}</p>
          ))}
        </div>
        <div>
          <Race room={room} result={result} />
          <small>{room.game.goal}</small>
        </div>
        {over && you.host && room.bigger_hands && <p class="notice">{t("blockedOften")}</p>}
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
          {over && you.host && (
            <Button look="quiet" icon="pencil" onClick={onReconfigure}>
              {roomText("change")}
            </Button>
          )}
          {result.proof && <FairMark room={room} proof={result.proof} />}
        </div>
        {number > 0 && <ScoreTable room={room} />}
      </div>
      <div class="result-actions">
        <Actions session={session} />
      </div>
    </section>
  );
}
