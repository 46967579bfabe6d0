import { useLayoutEffect, useRef } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { post } from "../api/http";
import type { Catalogue, HouseRules, Schemas, Seat } from "../api/types";
import { useLoad } from "../api/useLoad";
import { listed } from "../i18n";
import { toast } from "../shell/announcer";
import { Switch } from "../ui/fields";
import { Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { GameChoice } from "./GameChoice";
import { DoublesQuestion, OptionField } from "./OptionField";
import { needsServer, People } from "./People";
import {
  answering,
  isHeld,
  keeps,
  type Options,
  peopleIn,
  type Plan,
  rulesToQuery,
  type SeatPlan,
  seatsFor,
  withNewcomer,
} from "./plan";
import { RoomSettingsFields } from "./RoomSettingsFields";
import { SavedRules, SavedRulesPicker } from "./SavedRules";
import { SeatFields } from "./SeatFields";
import { t } from "./strings";
import { useDraft } from "./useDraft";
import "./setup.css";

const LONGER_HAND = 10;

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
  const isNew = !occupants.length;
  const gameOf = (rules: HouseRules) => catalogue.games.find(({ id }) => id === rules.game);
  function withRules(plan: Draft, rules: HouseRules): Draft {
    const sizes = rules.options?.partners ? [4] : gameOf(rules)?.players;
    // Nobody is dropped from a new table unasked: the check of the rules says that they are too many.
    const crowded = isNew && sizes && peopleIn(plan.wanted).length > Math.max(...sizes);
    const keep = !sizes || crowded || (rules.options?.hand_size && sizes.length > 1);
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

  const answer = (option: Schemas["OptionInfo"], value: Options[string]) =>
    setPlan({ ...plan, rules: { ...rules, options: answering(chosen, option, value) } });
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
        onChange={(value) => answer(option, value)}
      />
    );
  }
  const options = game?.options ?? [];
  // The other options wait under "House rules".
  const first = ["hand_size", ...(game?.asked_first ?? [])];
  const changed = Object.keys(chosen).filter((key) => !first.includes(key)).length;
  const loadRules = (rules: HouseRules) => setPlan(withRules(plan, rules));
  const losing = occupants.filter((each, seat) => isHeld(each) && !each.host && !keeps(seats, seat));
  const handSize = options.find(({ key }) => key === "hand_size");
  function submit() {
    if (!needsServer(plan)) return run(() => onSubmit({ rules, seats, settings, far: plan.far }));
    toast(t("giveServer"));
    document.querySelector<HTMLElement>(".setup-server input")?.focus();
  }

  return (
    <>
      <section class="card stack">
        {isNew && (
          <People
            plan={plan}
            onChange={(wanted, far) => setPlan(withRules({ ...plan, wanted, far }, rules))}
          />
        )}
        <SeatFields
          seats={seats}
          catalogue={catalogue}
          occupants={occupants}
          alone={alone}
          partners={verdict.data?.values.partners === true}
          timed={settings.timer !== null}
          onChange={(seats) => setPlan({ ...plan, seats, wanted: seats })}
        />
      </section>
      <section class="card stack">
        <GameChoice games={catalogue.games} game={rules.game} onChange={(game) => loadRules({ game })} />
        {game && (
          <p class="muted">
            {game.summary}{" "}
            <a href={`/rules/${game.id}?${rulesToQuery(rules)}&players=${seats.length}`} target="_blank">
              {t("rules")}
            </a>
          </p>
        )}
        <SavedRulesPicker current={rules} onPick={loadRules} />
        {handSize && ask(handSize)}
        {handSize && rules.game === "block" && seats.length === 4 && (
          <Switch
            label={t("longer")}
            help={t("longerHelp")}
            checked={chosen.hand_size === LONGER_HAND}
            onChange={(longer) => answer(handSize, longer ? LONGER_HAND : null)}
          />
        )}
        {options.filter((option) => first.includes(option.key) && option !== handSize).map(ask)}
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
          onClick={submit}
        >
          {action}
        </button>
      </div>
    </>
  );
}
