import { useCatalogue } from "../../api/catalogue";
import { decimal } from "../../coach/figures";
import { useStore } from "../../shell/store";
import { Page } from "../../ui/Page";
import { mistakes, type RoundLosses } from "../../coach/memory";
import { attempts } from "../puzzles/choosing";
import type { Result } from "./counting";
import { useProgress } from "./useProgress";
import { t } from "../strings";
import { LEAST_CHOICES, spells, type Trend, trend } from "./trend";
import { TrendChart } from "./TrendChart";

function worded(found: Trend): string {
  if (found.kind === "tooFew") return t("tooFew", { count: found.count, least: LEAST_CHOICES });
  if ("mean" in found) return t(found.kind, { mean: decimal(found.mean) });
  return t(found.kind, { before: decimal(found.before), now: decimal(found.now) });
}

const gamesIn = (items: { game: string }[]) => [...new Set(items.map(({ game }) => game))].sort();

interface ResultsProps {
  all: Result[];
  /** Weakest first. Any other opponents follow them. */
  levels: string[];
  nameOf(id: string): string;
}

function Results({ all, levels, nameOf }: ResultsProps) {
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
          [...new Set([...levels, ...all.map(({ level }) => level)])].map((level) => {
            const some = all.filter((result) => result.game === game && result.level === level);
            const count = (wanted: Result["outcome"]) =>
              some.filter(({ outcome }) => outcome === wanted).length;
            const [won, left] = [count("won"), count("unfinished")];
            return (
              some.length > 0 && (
                <tr>
                  <th scope="row">{nameOf(game)}</th>
                  <td>{level ? nameOf(level) : t("people")}</td>
                  <td>
                    {t("solvedOf", { solved: won, all: some.length - left })}{" "}
                    {left > 0 && <small>{t("unfinished", { count: left })}</small>}
                  </td>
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
  const nameOf = (wanted: string) =>
    [...games, ...bots].find(({ id }) => id === wanted)?.name ?? (games.length ? wanted : "…");
  const { matches, rounds, left } = useProgress();
  const own = Object.values(useStore(mistakes)).flatMap(({ first }) => first ?? []);
  const tries = [...Object.values(useStore(attempts)), ...own];
  return (
    <Page title={t("progress")}>
      <section class="card stack">
        <h2>{t("results")}</h2>
        <Results all={matches} levels={bots.map(({ id }) => id)} nameOf={nameOf} />
      </section>
      <section class="card stack">
        <h2>{t("givenAway")}</h2>
        {left > 0 && <p class="muted">{t("judging", { count: left })}</p>}
        {!rounds.length && !left && <p class="muted">{t("noReviews")}</p>}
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
