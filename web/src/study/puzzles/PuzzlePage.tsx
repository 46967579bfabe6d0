import { useState } from "preact/hooks";
import type { PageProps } from "../../shell/routes";
import { Button } from "../../ui/Button";
import { Page, Pending } from "../../ui/Page";
import { useLibrary } from "../asking";
import { alike, attempts, GRADES, nextOf } from "./choosing";
import { answerMistake, mistakes, waiting } from "../../coach/memory";
import { Solver } from "./Solver";
import { t } from "../strings";

export function PuzzlePage({ params }: PageProps) {
  const library = useLibrary();
  const { puzzles = [], daily } = library.data ?? {};
  const puzzle = puzzles.find(({ id }) => id === params.id);
  const next = puzzle && nextOf(alike(puzzles, puzzle.game, puzzle.grade), attempts.get(), puzzle);
  return (
    <Page title={t(daily === params.id ? "daily" : "puzzle")} back="/puzzles" wide>
      {puzzle ? (
        <Solver
          key={puzzle.id}
          position={puzzle.position}
          about={t(GRADES[puzzle.grade - 1] ?? "grade3")}
          right={[puzzle.best]}
          onTried={(right) => attempts.set({ [puzzle.id]: right, ...attempts.get() })}
        >
          <Button look="primary" href={`/puzzles/${next?.id}`}>
            {t("nextPuzzle")}
          </Button>
        </Solver>
      ) : (
        <Pending {...(library.data ? { error: new Error(t("noSuchPuzzle")) } : library)} />
      )}
    </Page>
  );
}

function longestWaiting(turn: number) {
  const position = waiting(mistakes.get())[0];
  const kept = mistakes.get()[position ?? ""]?.moves;
  // A restored backup may add the same moves in another language.
  const moves = kept?.filter(({ move }, at) => kept.findIndex((other) => other.move === move) === at);
  return { turn, position, moves };
}

/** One that is got wrong goes to the back of the line. */
export function MistakesPage() {
  const [{ turn, position, moves }, show] = useState(() => longestWaiting(0));
  return (
    <Page title={t("mistakes")} back="/puzzles" wide>
      {position && moves ? (
        <Solver
          key={turn}
          position={position}
          right={moves.filter(({ verdict }) => verdict !== "worse").map(({ move }) => move)}
          ranked={moves}
          ifWrong={t("willReturn")}
          onTried={(right) => answerMistake(position, right)}
        >
          <Button look="primary" onClick={() => show(longestWaiting(turn + 1))}>
            {t("nextPuzzle")}
          </Button>
        </Solver>
      ) : (
        <p class="notice good">{t("noMistakes")}</p>
      )}
    </Page>
  );
}
