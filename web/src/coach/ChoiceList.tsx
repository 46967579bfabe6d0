import { Tile } from "../tiles/Tile";
import { decimal, isMistake, playedIn } from "./figures";
import { Verdict } from "./RankedMoves";
import { t } from "./strings";
import type { JudgedChoice, Position } from "./types";

interface ChoiceListProps {
  name: string;
  choices: (JudgedChoice & Position)[];
  current: Position;
  onPick: (position: Position) => void;
}

/** The mistakes, with the other choices folded away. */
export function ChoiceList({ name, choices, current, onPick }: ChoiceListProps) {
  const sound = choices.filter((choice) => !isMistake(choice));
  const slips = sound.reduce((sum, { loss }) => sum + loss, 0);
  const list = (some: typeof choices) => (
    <ol class="coach-choices plain">
      {some.map((choice) => {
        const { round, after } = choice;
        const played = playedIn(choice);
        return (
          <li key={`${round}:${after}`}>
            <button
              type="button"
              aria-current={round === current.round && after === current.after}
              onClick={() => onPick({ round, after })}
            >
              {played.tile ? <Tile tile={played.tile} /> : played.label}
              <span class="grow">{t("position", { round: round + 1, move: after + 1 })}</span>
              {isMistake(choice) ? (
                <span class="coach-verdict worse">
                  {choice.loss < 0.05 ? t("worse") : t("lost", { points: decimal(choice.loss) })}
                </span>
              ) : (
                <Verdict move={played} />
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
  return (
    <section class="card">
      <h2>{t("mistakesOf", { name })}</h2>
      {sound.length < choices.length ? (
        list(choices.filter(isMistake))
      ) : (
        <p>{t(choices.length ? "noMistakes" : "noChoices")}</p>
      )}
      {sound.length > 0 && (
        <details>
          <summary>
            {t("sound", { count: sound.length })}
            {slips >= 0.05 && <small> {t("slips", { points: decimal(slips) })}</small>}
          </summary>
          {list(sound)}
        </details>
      )}
    </section>
  );
}
