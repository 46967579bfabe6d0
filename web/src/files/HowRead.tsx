import type { Catalogue } from "../api/types";
import { OptionField } from "../setup/OptionField";
import { Choice, Field } from "../ui/fields";
import { t } from "./strings";
import type { How, Preview } from "./types";

const CELLS = ["pips", "points", "running"] as const;
const LAYOUTS = ["down", "across"] as const;

interface Props {
  preview: Preview;
  game: string;
  catalogue: Catalogue;
  how: How;
  onChange: (how: How) => void;
}

/** Each thing that was decided about the file, one tap from being decided otherwise. */
export function HowRead({ preview, game, catalogue, how, onChange }: Props) {
  const { answers } = how;
  const chosen = how.rules?.options ?? {};
  const answer = (key: string) => (value: string) =>
    onChange({ ...how, answers: { ...answers, [key]: value } });
  // The other answers were about rows and names that a turned table no longer has.
  const turn = (layout: string) => onChange({ ...how, answers: { tab: answers.tab ?? "", layout } });
  const cellsInDoubt = preview.questions.some(({ key, answer }) => key === "cells" && answer === null);
  const settled = preview.questions.filter((asked) => asked.answer !== null && asked.key !== "cells");
  return (
    <section class="card stack file-how" aria-label={t("howRead")}>
      <h2>{t("howRead")}</h2>
      <Field label={t("game")}>
        <select
          value={game}
          onChange={(event) => onChange({ answers, rules: { game: event.currentTarget.value, options: {} } })}
        >
          {catalogue.games.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      {!preview.is_export && (
        <Choice
          label={t("cells")}
          value={answers.cells ?? (cellsInDoubt ? "" : (preview.cells ?? ""))}
          options={CELLS.map((cells) => [cells, t(cells)])}
          onChange={answer("cells")}
        />
      )}
      {preview.layout && (
        <Choice
          label={t("layout")}
          value={answers.layout ?? preview.layout}
          options={LAYOUTS.map((layout) => [layout, t(layout)])}
          onChange={turn}
        />
      )}
      {settled.map(({ key, message, answers: options, answer: taken }) => (
        <Choice
          key={key}
          look="cards"
          label={message}
          value={answers[key] ?? taken ?? ""}
          options={options.map(({ value, label }) => [value, label])}
          onChange={answer(key)}
        />
      ))}
      <details>
        <summary>{t("houseRules")}</summary>
        <div class="stack">
          {catalogue.games
            .find(({ id }) => id === game)
            ?.options.map((option) => (
              <OptionField
                key={`${game} ${option.key}`}
                option={option}
                chosen={chosen[option.key]}
                usual={(option.key in chosen ? undefined : preview.options[option.key]) ?? option.default}
                onChange={(value) => {
                  const others = Object.entries(chosen).filter(([key]) => key !== option.key);
                  const options = Object.fromEntries(
                    value === null ? others : [...others, [option.key, value]],
                  );
                  onChange({ answers, rules: { game, options } });
                }}
              />
            ))}
        </div>
      </details>
    </section>
  );
}
