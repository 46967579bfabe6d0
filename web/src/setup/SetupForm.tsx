import { useLayoutEffect, useRef } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { post } from "../api/http";
import type { Catalogue, HouseRules, Schemas, Seat } from "../api/types";
import { useLoad } from "../api/useLoad";
import { hasOwnServer } from "../device/bundle";
import { NeedsServer } from "../device/NeedsServer";
import { listed } from "../i18n";
import { toast } from "../shell/announcer";
import { Choice } from "../ui/fields";
import { Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { DoublesQuestion, OptionField } from "./OptionField";
import {
  answering,
  isHeld,
  keeps,
  type Plan,
  rulesToQuery,
  type SeatPlan,
  seatsFor,
  withNewcomer,
} from "./plan";
import { RoomSettingsFields } from "./RoomSettingsFields";
import { SavedRules, SavedRulesPicker } from "./SavedRules";
import { SeatFields } from "./SeatFields";
import "./setup.css";
import { t } from "./strings";
import { useDraft } from "./useDraft";

interface SetupProps {
  start: Plan;
  /** Who sits in the room that is being changed, as it is now. */
  occupants?: Seat[];
  /** No friend can reach this room. */
  alone?: boolean;
  /** The words on the button. */
  action: string;
  onSubmit: (plan: Plan) => Promise<void>;
}

type FormProps = SetupProps & { catalogue: Catalogue };

export function SetupForm(props: SetupProps) {
  const catalogue = useCatalogue();
  return catalogue.data ? <Form {...props} catalogue={catalogue.data} /> : <Pending {...catalogue} />;
}

interface Draft extends Plan {
  /** The seats before a game's size added or dropped any, for when another game is tried. */
  wanted: SeatPlan[];
}

/** Calls back with the seats that people have taken since the last look. */
function useNewcomers(occupants: Seat[], welcome: (seats: number[]) => void): void {
  const before = useRef(occupants);
  useLayoutEffect(() => {
    const taken = occupants.flatMap((each, at) => (isHeld(each) && !isHeld(before.current[at]) ? [at] : []));
    before.current = occupants;
    if (taken.length) welcome(taken);
  }, [occupants]);
}

function Form({ start, occupants = [], alone = false, action, onSubmit, catalogue }: FormProps) {
  const gameOf = (rules: HouseRules) => catalogue.games.find(({ id }) => id === rules.game);
  function withRules(plan: Draft, rules: HouseRules): Draft {
    const sizes = rules.options?.partners ? [4] : gameOf(rules)?.players;
    const keep = !sizes || (rules.options?.hand_size && sizes.length > 1);
    return { ...plan, rules, seats: keep ? plan.wanted : seatsFor(sizes, plan.wanted, occupants) };
  }
  const [plan, setPlan] = useDraft("plan", () => withRules({ ...start, wanted: start.seats }, start.rules));
  useNewcomers(occupants, (taken) => {
    const placed = (seats: SeatPlan[]) =>
      taken.reduce((all, seat) => withNewcomer(all, seat, occupants), seats);
    const seats = seatsFor([plan.seats.length], placed(plan.seats), occupants);
    setPlan({ ...plan, seats, wanted: placed(plan.wanted) });
    toast(taken.map((seat) => t("joined", { name: occupants[seat]?.name ?? "" })).join(" "));
  });
  const [run, busy] = useAction();
  const { rules, seats, settings } = plan;
  const game = gameOf(rules);
  const chosen = rules.options ?? {};
  const question = { rules: { ...rules, name: "" }, players: seats.length };
  const verdict = useLoad(() => post("/api/rules/check", { body: question }), [JSON.stringify(question)]);
  const problem = verdict.error?.message ?? verdict.data?.problem?.message;

  function ask(option: Schemas["OptionInfo"]) {
    const { key } = option;
    const Question = key === "doubles" ? DoublesQuestion : OptionField;
    const played = verdict.data?.values[key];
    // One number can follow from another, as the target does from the rounds.
    const follows = option.kind === "number" && played !== undefined && !(key in chosen);
    return (
      <Question
        key={`${rules.game} ${key}`}
        option={option}
        chosen={chosen[key]}
        usual={follows ? played : (option.default ?? played ?? null)}
        onChange={(value) =>
          setPlan({ ...plan, rules: { ...rules, options: answering(chosen, option, value) } })
        }
      />
    );
  }
  const options = game?.options ?? [];
  // The other options wait under "House rules".
  const first = game?.asked_first ?? [];
  const changed = Object.keys(chosen).filter((key) => !first.includes(key)).length;
  const loadRules = (rules: HouseRules) => setPlan(withRules(plan, rules));
  const losing = occupants.filter((each, seat) => isHeld(each) && !each.host && !keeps(seats, seat));
  const needsServer = !hasOwnServer && seats.some(({ kind }) => kind === "friend");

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
            <a href={`/rules/${game.id}?${rulesToQuery(rules)}&players=${seats.length}`} target="_blank">
              {t("rules")}
            </a>
          </p>
        )}
        <SavedRulesPicker current={rules} onPick={loadRules} />
        {options.filter(({ key }) => first.includes(key)).map(ask)}
      </section>
      <section class="card stack">
        <SeatFields
          seats={seats}
          catalogue={catalogue}
          occupants={occupants}
          alone={alone}
          partners={verdict.data?.values.partners === true}
          timed={settings.timer !== null}
          onChange={(seats) => setPlan({ ...plan, seats, wanted: seats })}
        />
        {needsServer && <NeedsServer />}
      </section>
      <details class="card">
        <summary>
          {t("houseRules")} {changed > 0 && <small>{t("changed", { count: changed })}</small>}
        </summary>
        <div class="stack">
          {options.filter(({ key }) => !first.includes(key)).map(ask)}
          <SavedRules rules={rules} problem={verdict.data?.problem?.message} onChange={loadRules} />
        </div>
      </details>
      <details class="card">
        <summary>{t("table")}</summary>
        <div class="stack">
          <RoomSettingsFields settings={settings} onChange={(settings) => setPlan({ ...plan, settings })} />
        </div>
      </details>
      <div class="setup-go">
        <div role="alert">
          {problem && <p class="notice bad">{problem}</p>}
          {losing.length > 0 && (
            <p class="notice">
              {t("losing", { names: listed(losing.map(({ name }) => name)), count: losing.length })}
            </p>
          )}
        </div>
        <button
          type="button"
          class="button primary big"
          disabled={!!verdict.data?.problem}
          aria-busy={busy}
          onClick={() => run(() => onSubmit({ rules, seats, settings }))}
        >
          {action}
        </button>
      </div>
    </>
  );
}
