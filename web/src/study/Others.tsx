import { listed } from "../i18n";
import { Field } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import type { DraftProps } from "./GameFields";
import { t } from "./strings";
import type { Verdict } from "./useDraft";

const toggled = (items: number[], item: number) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** A list as long as it needs to be to hold `value` at `place`. */
function holding<T>(items: T[], place: number, value: T, blank: T): T[] {
  const length = Math.max(items.length, place + 1);
  return Array.from({ length }, (_, at) => (at === place ? value : (items[at] ?? blank)));
}

/** The other seats' counts and passes, the markers, and the match score. */
export function Others({ draft, verdict, change }: DraftProps & { verdict: Verdict }) {
  const { names, sides, top } = verdict;
  const countOf = (seat: number) => draft.counts[seat] ?? verdict.counts[seat] ?? 0;
  const count = (seat: number, step: number) =>
    change(({ counts }) => ({ counts: holding(counts, seat, Math.max(countOf(seat) + step, 1), null) }));
  const pass = (seat: number, number: number) =>
    change(({ lacks }) => ({ lacks: holding(lacks, seat, toggled(lacks[seat] ?? [], number), []) }));
  const score = (side: number, text: string) =>
    change(({ totals }) => ({ totals: holding(totals, side, parseInt(text) || 0, 0) }));

  return (
    <>
      {names.length > 2 && <small>{t("inOrder")}</small>}
      {names.map(
        (name, seat) =>
          seat > 0 && (
            <section key={seat} class="study-other" data-rapid>
              <div class="row">
                <b class="grow">{name}</b>
                <IconButton icon="minus" label={t("fewer", { name })} onClick={() => count(seat, -1)} />
                <span aria-live="polite">{t("tiles", { count: countOf(seat) })}</span>
                <IconButton icon="plus" label={t("more", { name })} onClick={() => count(seat, 1)} />
              </div>
              <div class="study-ends" role="group" aria-label={t("passesOf", { name })}>
                <small>{t("passedOn")}</small>
                {Array.from({ length: top + 1 }, (_, number) => (
                  <button
                    type="button"
                    aria-pressed={!!draft.lacks[seat]?.includes(number)}
                    onClick={() => pass(seat, number)}
                  >
                    {number}
                  </button>
                ))}
              </div>
            </section>
          ),
      )}
      {verdict.has_trains && (
        <div class="study-ends study-other" role="group" aria-label={t("markers")}>
          <small>{t("markers")}</small>
          {names.map((name, seat) => (
            <button
              type="button"
              aria-pressed={draft.marked.includes(seat)}
              onClick={() => change(({ marked }) => ({ marked: toggled(marked, seat) }))}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      <details>
        <summary>{t("score")}</summary>
        <div class="stack">
          {sides.map((side, at) => (
            <Field key={at} label={listed(side.map((seat) => names[seat] ?? ""))}>
              <input
                type="number"
                inputMode="numeric"
                placeholder="0"
                value={draft.totals[at] || ""}
                onChange={(event) => score(at, event.currentTarget.value)}
              />
            </Field>
          ))}
        </div>
      </details>
    </>
  );
}
