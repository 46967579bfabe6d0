import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { api } from "../api/http";
import type { Catalogue, HouseRules, Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { Choice } from "../ui/fields";
import { Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { DoublesQuestion, OptionField } from "./OptionField";
import { type Plan, seatsFor } from "./plan";
import { RoomSettingsFields } from "./RoomSettingsFields";
import { SavedRules, SavedRulesPicker } from "./SavedRules";
import { SeatFields } from "./SeatFields";
import "./setup.css";
import { t } from "./strings";

interface SetupProps {
  start: Plan;
  /** The words on the button. */
  action: string;
  onSubmit: (plan: Plan) => Promise<void>;
}

/** Asked in the open. The other options wait under "House rules". */
const UP_FRONT = ["doubles", "target"];

export function SetupForm(props: SetupProps) {
  const catalogue = useCatalogue();
  return catalogue.data ? <Form {...props} catalogue={catalogue.data} /> : <Pending {...catalogue} />;
}

function Form({ start, action, onSubmit, catalogue }: SetupProps & { catalogue: Catalogue }) {
  const gameOf = (rules: HouseRules) => catalogue.games.find(({ id }) => id === rules.game);
  function withRules(plan: Plan, rules: HouseRules): Plan {
    const sizes = rules.options?.partners ? [4] : gameOf(rules)?.players;
    const keep = !sizes || (rules.options?.hand_size && sizes.length > 1);
    return { ...plan, rules, seats: keep ? plan.seats : seatsFor(sizes, plan.seats) };
  }
  const [plan, setPlan] = useState(() => withRules(start, start.rules));
  const [run, busy] = useAction();
  const { rules, seats, settings } = plan;
  const game = gameOf(rules);
  const chosen = rules.options ?? {};
  const question = { rules: { ...rules, name: "" }, players: seats.length };
  const verdict = useLoad(
    () => api<Schemas["RulesVerdict"]>("/api/rules/check", { body: question }),
    [JSON.stringify(question)],
  );
  const problem = verdict.error?.message ?? verdict.data?.problem?.message;

  function ask(option: Schemas["OptionInfo"]) {
    const { key } = option;
    const Question = key === "doubles" ? DoublesQuestion : OptionField;
    const others = Object.fromEntries(Object.entries(chosen).filter(([other]) => other !== key));
    return (
      <Question
        key={`${rules.game} ${key}`}
        option={option}
        chosen={chosen[key]}
        usual={option.default ?? verdict.data?.values[key] ?? null}
        onChange={(value) => {
          const options = value === null || value === option.default ? others : { ...others, [key]: value };
          setPlan({ ...plan, rules: { ...rules, options } });
        }}
      />
    );
  }
  const options = game?.options ?? [];
  const changed = Object.keys(chosen).filter((key) => !UP_FRONT.includes(key)).length;
  const loadRules = (rules: HouseRules) => setPlan(withRules(plan, rules));

  return (
    <>
      <section class="card stack">
        <div class="setup-games">
          <Choice
            label={t("game")}
            look="cards"
            value={rules.game}
            options={catalogue.games.map(({ id, name }) => [id, name])}
            onChange={(game) => loadRules({ game })}
          />
        </div>
        {game && (
          <p class="muted">
            {game.summary}{" "}
            <a href={`/rules/${game.id}`} target="_blank">
              {t("rules")}
            </a>
          </p>
        )}
        <SavedRulesPicker current={rules} onPick={loadRules} />
        {UP_FRONT.flatMap((key) => options.filter((option) => option.key === key)).map(ask)}
      </section>
      <section class="card stack">
        <SeatFields
          seats={seats}
          catalogue={catalogue}
          partners={verdict.data?.values.partners === true}
          timed={settings.timer !== null}
          onChange={(seats) => setPlan({ ...plan, seats })}
        />
      </section>
      <details class="card">
        <summary>
          {t("houseRules")} {changed > 0 && <small>{t("changed", { count: changed })}</small>}
        </summary>
        <div class="stack">
          {options.filter(({ key }) => !UP_FRONT.includes(key)).map(ask)}
          <SavedRules rules={rules} onChange={loadRules} />
        </div>
      </details>
      <details class="card">
        <summary>{t("table")}</summary>
        <div class="stack">
          <RoomSettingsFields settings={settings} onChange={(settings) => setPlan({ ...plan, settings })} />
        </div>
      </details>
      <div class="setup-go">
        <div role="alert">{problem && <p class="notice bad">{problem}</p>}</div>
        <button
          type="button"
          class="button primary big"
          disabled={!!verdict.data?.problem}
          aria-busy={busy}
          onClick={() => run(() => onSubmit(plan))}
        >
          {action}
        </button>
      </div>
    </>
  );
}
