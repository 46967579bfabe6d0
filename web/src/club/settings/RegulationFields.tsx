import { Field, Switch } from "../../ui/fields";
import { IconButton } from "../../ui/Icon";
import { t } from "../strings";
import type { Criterion, Regulations } from "../types";

export const USUAL: Regulations = {
  ranking: ["wins", "difference", "points_for"],
  table_ranking: ["average_place", "average_score", "wins"],
  attendance: 50,
  capped: false,
  walkover: [0, 0],
  bye: [0, 0],
  all_absent: "loss",
};
const CRITERIA: Criterion[] = [
  ...USUAL.ranking,
  "points_against",
  "head_to_head",
  "opponents",
  "average_place",
  "average_score",
];
const ALL_ABSENT = ["loss", "tie", "void"] as const;

interface Props<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

function Ranking({ label, value, onChange }: Props<Criterion[]>) {
  const unused = CRITERIA.filter((each) => !value.includes(each));
  // Picking one that is already in the list makes the two change places.
  const pick = (old: Criterion, picked: Criterion) =>
    onChange(value.map((each) => (each === old ? picked : each === picked ? old : each)));
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="club-ranking">
        {value.map((criterion, at) => (
          <div class="row">
            <b>{at + 1}.</b>
            <select
              aria-label={`${label} ${at + 1}`}
              value={criterion}
              onChange={(event) => pick(criterion, event.currentTarget.value as Criterion)}
            >
              {CRITERIA.map((each) => (
                <option value={each}>{t(each)}</option>
              ))}
            </select>
            {value.length > 1 && (
              <IconButton
                icon="close"
                label={t("remove", { name: t(criterion) })}
                onClick={() => onChange(value.filter((each) => each !== criterion))}
              />
            )}
          </div>
        ))}
        {unused.length > 0 && (
          <button
            type="button"
            class="button quiet"
            onClick={() => onChange([...value, ...unused.slice(0, 1)])}
          >
            {t("addCriterion")}
          </button>
        )}
      </div>
    </fieldset>
  );
}

function Score({ label, value, onChange }: Props<[number, number]>) {
  return (
    <fieldset class="club-score">
      <legend>{label}</legend>
      {(["winnersTotal", "losersTotal"] as const).map((name, at) => (
        <Field label={t(name)}>
          <input
            class="club-number"
            type="number"
            required
            min={-1e6}
            max={1e6}
            defaultValue={value[at]}
            onInput={({ currentTarget: { valueAsNumber } }) =>
              onChange(at ? [value[0], valueAsNumber] : [valueAsNumber, value[1]])
            }
          />
        </Field>
      ))}
    </fieldset>
  );
}

export function RegulationFields({
  value,
  onChange,
  partners,
}: Omit<Props<Regulations>, "label"> & { partners: boolean }) {
  const change = (changes: Partial<Regulations>) => onChange({ ...value, ...changes });
  return (
    <div class="stack">
      {!partners && (
        <Ranking
          label={t("tableRanking")}
          value={value.table_ranking}
          onChange={(table_ranking) => change({ table_ranking })}
        />
      )}
      <Ranking
        label={t(partners ? "ranking" : "twoSidedRanking")}
        value={value.ranking}
        onChange={(ranking) => change({ ranking })}
      />
      {(!partners || value.ranking[0]?.startsWith("average")) && (
        <Field label={t("attendance")} help={t("attendanceHelp")}>
          <input
            class="club-number"
            type="number"
            required
            min={0}
            max={100}
            defaultValue={value.attendance}
            onInput={(event) => change({ attendance: event.currentTarget.valueAsNumber })}
          />
        </Field>
      )}
      <Switch
        label={t("capped")}
        help={t("cappedHelp")}
        checked={value.capped}
        onChange={(capped) => change({ capped })}
      />
      <Score
        label={t("walkoverScore")}
        value={value.walkover}
        onChange={(walkover) => change({ walkover })}
      />
      <Score label={t("byeScore")} value={value.bye} onChange={(bye) => change({ bye })} />
      <Field label={t("allAbsent")}>
        <select
          class="wordy"
          value={value.all_absent}
          onChange={(event) => change({ all_absent: ALL_ABSENT[event.currentTarget.selectedIndex] })}
        >
          {ALL_ABSENT.map((each) => (
            <option value={each}>{t(`${each}ForAll`)}</option>
          ))}
        </select>
      </Field>
    </div>
  );
}
