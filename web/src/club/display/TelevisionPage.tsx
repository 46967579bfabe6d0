import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import { useWakeLock } from "../../device/wakeLock";
import type { PageProps } from "../../shell/routes";
import { t as shell } from "../../shell/strings";
import { Icon } from "../../ui/Icon";
import { Pending, usePageHeading } from "../../ui/Page";
import { Offline } from "../Frame";
import { QrCode } from "./QrCode";
import { roundsInPlay } from "./roundsInPlay";
import { RankedBy, Standings } from "../Standings";
import { t } from "../strings";
import { Countdown, SittingOut, TableCard } from "../Tables";
import { type Club, hasFullTables } from "../types";
import { useClub } from "../useClub";

/** What television.css has room for. More take turns, since nobody scrolls a television. */
const [NAMES, TABLES, FULL_TABLES, TURN_MS] = [36, 10, 6, 10_000];
const [LARGEST_PERCENT, SMALLEST_PERCENT] = [130, 55];

function pageOf<T>(items: T[], most: number, turn: number): T[] {
  const pages = Math.ceil(items.length / most) || 1;
  const size = Math.ceil(items.length / pages);
  return items.slice((turn % pages) * size, ((turn % pages) + 1) * size);
}

/** Makes an element's text as large as leaves all of it in view. Names wrap, and are never cut. */
function useFitting() {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    function fit() {
      const box = ref.current;
      // On a phone the page scrolls, and anything would fit.
      const largest = box && getComputedStyle(box).overflow === "hidden" ? LARGEST_PERCENT : 100;
      for (let percent = largest; box && percent >= SMALLEST_PERCENT; percent -= 3) {
        box.style.fontSize = `${percent}%`;
        if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
      }
    }
    fit();
    addEventListener("resize", fit);
    const changes = new MutationObserver(fit);
    if (ref.current) changes.observe(ref.current, { subtree: true, childList: true, characterData: true });
    return () => {
      removeEventListener("resize", fit);
      changes.disconnect();
    };
  }, []);
  return ref;
}

function Screen({ club }: { club: Club }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const { night } = club;
  const playing = night && !night.ended ? roundsInPlay(night.rounds) : [];
  const round = playing[turn % playing.length];
  const [tablesShown, lap] = [night && hasFullTables(night) ? FULL_TABLES : TABLES, turn / playing.length];
  const [ranking, most] = [night?.ranking ?? [], NAMES / (night?.entrant_size ?? 1)];
  const rows = pageOf(night?.standings ?? [], most, turn);
  const half = rows.length > 16 ? Math.ceil(rows.length / 2) : rows.length;
  return (
    <main class="club-tv felt">
      <header>
        <a class="icon-button" href={`/club/${club.id}`} aria-label={shell("back")}>
          <Icon name="back" />
        </a>
        <h1 ref={usePageHeading(club.name)} tabIndex={-1}>
          {club.name}
        </h1>
        {night?.champion && <b class="club-clock">{t("champion", { name: club.nameOf(night.champion) })}</b>}
        {round && <Countdown club={club} round={round} />}
      </header>
      <Offline club={club} />
      <section ref={useFitting()} class="club-tv-standings" aria-label={t("standings")}>
        <div>
          {[rows.slice(0, half), rows.slice(half)].map(
            (part) => part.length > 0 && <Standings club={club} rows={part} ranking={ranking} />,
          )}
        </div>
        {rows.length ? (
          <RankedBy rows={rows} ranking={ranking} knockout={night?.rounds.at(-1)?.knockout} />
        ) : (
          <p>{t("nothingYet")}</p>
        )}
      </section>
      <section ref={useFitting()} class="club-tv-round">
        {night && round && (
          <>
            <h2>{t("round", { number: night.rounds.indexOf(round) + 1 })}</h2>
            <div class="club-tables">
              {pageOf(round.tables, tablesShown, Math.floor(lap)).map((table) => (
                <TableCard
                  key={table.id}
                  club={club}
                  table={table}
                  number={round.tables.indexOf(table) + 1}
                />
              ))}
            </div>
          </>
        )}
        <footer>
          {round && <SittingOut club={club} round={round} />}
          {!isOnDevice(club.id) && <QrCode path={`/club/${club.id}`} caption={t("follow")} />}
        </footer>
      </section>
    </main>
  );
}

export function TelevisionPage({ params, query }: PageProps) {
  const loaded = useClub(params.id ?? "", query.get("night"));
  useWakeLock();
  return loaded.data ? (
    <Screen club={loaded.data} />
  ) : (
    <main>
      <Pending {...loaded} />
    </main>
  );
}
