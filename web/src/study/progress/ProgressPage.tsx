import { useCatalogue } from "../../api/catalogue";
import { decimal } from "../../coach/figures";
import { useStore } from "../../shell/store";
import { Page } from "../../ui/Page";
import { attempts, LEVELS, type MatchResult, results, reviewed, type RoundLosses } from "../../coach/memory";
import { t } from "../strings";
import { LEAST_CHOICES, spells, type Trend, trend } from "./trend";
import { TrendChart } from "./TrendChart";

function worded(found: Trend): string {
  if (found.kind === "tooFew") return t("tooFew", { count: found.count, least: LEAST_CHOICES });
  if ("mean" in found) return t(found.kind, { mean: decimal(found.mean) });
  return t(found.kind, { before: decimal(found.before), now: decimal(found.now) });
}

const gamesIn = (items: { game: string }[]) => [...new Set(items.map(({ game }) => game))].sort();

function Results({ all, nameOf }: { all: MatchResult[]; nameOf(id: string): string }) {
  if (!all.length) return <p class="muted">{t("noResults")}</p>;
  return (
    <table class="study-results">
      <thead>
        <tr>
          <th>{t("game")}</th>
          <th>{t("against")}</th>
          <th>{t("won")}</th>
        </tr>
      </thead>
      <tbody>
        {gamesIn(all).flatMap((game) =>
          [...LEVELS, null].map((level) => {
            const some = all.filter((result) => result.game === game && result.level === level);
            return (
              some.length > 0 && (
                <tr>
                  <th scope="row">{nameOf(game)}</th>
                  <td>{level ? nameOf(level) : t("people")}</td>
                  <td>{t("solvedOf", { solved: some.filter(({ won }) => won).length, all: some.length })}</td>
                </tr>
              )
            );
          }),
        )}
      </tbody>
    </table>
  );
}

function GivenAway({ name, rounds }: { name: string; rounds: RoundLosses[] }) {
  const [dots, words] = [spells(rounds), worded(trend(rounds))];
  return (
    <div>
      <h3>{name}</h3>
      <p>{words}</p>
      {dots.length > 0 && <TrendChart spells={dots} label={`${name}. ${words}`} />}
    </div>
  );
}

/** A point is worth more in one game than in another, so each game has its own plot. */
export function ProgressPage() {
  const { games = [], bots = [] } = useCatalogue().data ?? {};
  const nameOf = (wanted: string) => [...games, ...bots].find(({ id }) => id === wanted)?.name ?? wanted;
  const rounds = Object.values(useStore(reviewed));
  const tries = Object.values(useStore(attempts));
  return (
    <Page title={t("progress")}>
      <section class="card stack">
        <h2>{t("results")}</h2>
        <Results all={Object.values(useStore(results))} nameOf={nameOf} />
      </section>
      <section class="card stack">
        <h2>{t("givenAway")}</h2>
        {!rounds.length && <p class="muted">{t("noReviews")}</p>}
        {gamesIn(rounds).map((game) => (
          <GivenAway key={game} name={nameOf(game)} rounds={rounds.filter((round) => round.game === game)} />
        ))}
      </section>
      {tries.length > 0 && (
        <section class="card stack">
          <h2>{t("puzzles")}</h2>
          <p>{t("puzzlesSolved", { solved: tries.filter(Boolean).length, count: tries.length })}</p>
        </section>
      )}
      <p class="muted">
        {t("kept")} <a href="/device">{t("backup")}</a>
      </p>
    </Page>
  );
}
