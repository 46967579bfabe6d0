import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { api } from "../api/http";
import type { Catalogue, Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { OptionField } from "../setup/OptionField";
import type { Options } from "../setup/plan";
import { navigate } from "../shell/router";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Choice, Field } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { Matches } from "./Matches";
import { useHistory } from "./memory";
import { t } from "./strings";
import type { Sheet } from "./types";

const MOST_IN_PROGRESS = 3;
/** Options that change the play, but nothing that a sheet works out or checks. */
const OF_THE_PLAY = [
  "doubles",
  "arms",
  "no_double",
  "reserve",
  "redeal_doubles",
  "opening_chain",
  "free_after_double",
];

/** The form as it was left, since the same people tend to play the same game again. */
const lastPlan = stored("sheetPlan", 1, {
  game: "block",
  options: {} as Options,
  names: ["", ""],
  teams: ["", ""],
  byTeams: true,
});

export function NewSheetPage() {
  const catalogue = useCatalogue();
  const history = useHistory().data;
  const open = history?.matches.filter((match) => match.latest && !match.winners.length) ?? [];
  return (
    <Page title={t("sheet")}>
      <Matches title={t("inProgress")} matches={open.slice(0, MOST_IN_PROGRESS)} />
      {catalogue.data ? <Form catalogue={catalogue.data} /> : <Pending {...catalogue} />}
      <datalist id="sheet-names">
        {history?.players.map(({ names }) => (
          <option value={names[0]} />
        ))}
      </datalist>
      <Button icon="trophy" href="/sheet/history">
        {t("history")}
      </Button>
    </Page>
  );
}

function Form({ catalogue }: { catalogue: Catalogue }) {
  const plan = useStore(lastPlan);
  const change = (changes: Partial<typeof plan>) => lastPlan.set({ ...plan, ...changes });
  const [refusal, setRefusal] = useState("");
  const [run] = useAction();
  const game = catalogue.games.find(({ id }) => id === plan.game);
  const options = game?.options.filter(({ key }) => !OF_THE_PLAY.includes(key)) ?? [];
  const partners = (plan.options.partners ?? options.find(({ key }) => key === "partners")?.default) === true;
  const teams = partners && plan.byTeams;
  const sizes = partners ? [4] : (game?.players ?? [2]);
  const [fewest, most] = [Math.min(...sizes), Math.max(...sizes)];
  const seats = Math.min(Math.max(plan.names.length, fewest), most);
  const names = teams ? plan.teams : Array.from({ length: seats }, (_, at) => plan.names[at] ?? "");
  const setNames = (changed: string[]) => change(teams ? { teams: changed } : { names: changed });
  const unnamed = (at: number) => (teams ? t(at ? "them" : "us") : t("player", { number: at + 1 }));

  const rules = { game: plan.game, options: plan.options };
  const question = { rules, players: seats };
  const verdict = useLoad(
    () => api<Schemas["RulesVerdict"]>("/api/rules/check", { body: question }),
    [JSON.stringify(question)],
  ).data;
  const problem = verdict?.problem?.message ?? refusal;

  function ask(option: Schemas["OptionInfo"]) {
    const { key } = option;
    const others = Object.fromEntries(Object.entries(plan.options).filter(([other]) => other !== key));
    return (
      <OptionField
        key={`${plan.game} ${key}`}
        option={option}
        chosen={plan.options[key]}
        usual={(key in plan.options ? undefined : verdict?.values[key]) ?? option.default}
        onChange={(value) => change({ options: value === null ? others : { ...others, [key]: value } })}
      />
    );
  }

  function start(event: Event) {
    event.preventDefault();
    const players = names.map((name, at) => name.trim() || unnamed(at));
    run(() =>
      api<Sheet>("/api/sheets", { body: { players, rules } }).then(
        ({ id }) => navigate(`/sheet/${id}`),
        (error: Error) => setRefusal(error.message),
      ),
    );
  }

  return (
    <form class="sheet-new card stack" onSubmit={start} onInput={() => setRefusal("")}>
      <h2>{t("newSheet")}</h2>
      <Field label={t("game")} help={game?.summary}>
        <select
          value={plan.game}
          onChange={(event) => change({ game: event.currentTarget.value, options: {} })}
        >
          {catalogue.games.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      {options.filter(({ key }) => key === "target").map(ask)}
      {partners && (
        <Choice
          label={t("keepFor")}
          value={plan.byTeams}
          options={[
            [true, t("twoPairs")],
            [false, t("fourPlayers")],
          ]}
          onChange={(byTeams) => change({ byTeams })}
        />
      )}
      <fieldset class="sheet-names">
        <legend>
          {t(teams ? "pairs" : "players")}{" "}
          <small>{t(teams ? "teamsHelp" : partners ? "partnersHelp" : "orderHelp")}</small>
        </legend>
        {names.map((name, at) => (
          <div style={{ "--side": `var(--seat-${at % (partners ? 2 : 8)})` }}>
            <input
              aria-label={teams ? t("pair", { number: at + 1 }) : unnamed(at)}
              placeholder={unnamed(at)}
              value={name}
              maxLength={24}
              list={teams ? undefined : "sheet-names"}
              autocomplete="off"
              autocapitalize="words"
              onInput={({ currentTarget: { value } }) =>
                setNames(names.map((old, other) => (other === at ? value : old)))
              }
            />
            {names.length > fewest && (
              <IconButton
                icon="close"
                label={t("remove", { name: name || unnamed(at) })}
                onClick={() => setNames(names.filter((_, other) => other !== at))}
              />
            )}
          </div>
        ))}
        {seats < most && (
          <Button look="quiet" icon="plus" onClick={() => setNames([...names, ""])}>
            {t("addPlayer")}
          </Button>
        )}
      </fieldset>
      <details>
        <summary>{t("houseRules")}</summary>
        <div class="stack">{options.filter(({ key }) => key !== "target").map(ask)}</div>
      </details>
      <div role="alert">{problem && <p class="notice bad">{problem}</p>}</div>
      <button class="button primary big">{t("start")}</button>
    </form>
  );
}
