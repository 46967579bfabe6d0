import { useCatalogue } from "../../api/catalogue";
import { useStore } from "../../shell/store";
import { Icon } from "../../ui/Icon";
import { Page, Pending } from "../../ui/Page";
import { useLibrary } from "../asking";
import { alike, attempts, GRADES, nextOf } from "./choosing";
import { mistakes, waiting } from "../../coach/memory";
import { t } from "../strings";

export function PuzzlesPage() {
  const library = useLibrary();
  const games = useCatalogue().data?.games ?? [];
  const tried = useStore(attempts);
  const count = waiting(useStore(mistakes)).length;
  const { puzzles = [], daily = "" } = library.data ?? {};
  return (
    <Page title={t("puzzles")}>
      {library.data ? (
        <a class="card study-path daily" href={`/puzzles/${daily}`}>
          <Icon name={tried[daily] === undefined ? "puzzle" : "check"} />
          <b>{t("daily")}</b> <small>{t(tried[daily] === undefined ? "dailyHelp" : "dailyDone")}</small>
        </a>
      ) : (
        <Pending {...library} />
      )}
      <a class="card study-path" href="/mistakes">
        <Icon name="undo" />
        <b>{t("mistakes")}</b> <small>{count ? t("waiting", { count }) : t("noMistakes")}</small>
      </a>
      {games
        .filter(({ id }) => puzzles.some(({ game }) => game === id))
        .map(({ id, name }) => (
          <section key={id} class="card stack">
            <h2>{name}</h2>
            <div class="study-grades">
              {GRADES.map((grade, at) => {
                const some = alike(puzzles, id, at + 1);
                const solved = some.filter((puzzle) => tried[puzzle.id]).length;
                return (
                  some.length > 0 && (
                    <a href={`/puzzles/${nextOf(some, tried)?.id}`}>
                      <b>{t(grade)}</b> <small>{t("solvedOf", { solved, all: some.length })}</small>
                    </a>
                  )
                );
              })}
            </div>
          </section>
        ))}
    </Page>
  );
}
