import { useCatalogue } from "../../api/catalogue";
import type { Catalogue, HouseRules, Schemas } from "../../api/types";
import { OptionField } from "../../setup/OptionField";
import type { Options } from "../../setup/plan";
import { SavedRulesPicker } from "../../setup/SavedRules";
import { navigate } from "../../shell/router";
import { stored } from "../../shell/storage";
import { useStore } from "../../shell/store";
import { Button } from "../../ui/Button";
import { Choice, Field } from "../../ui/fields";
import { Page, Pending } from "../../ui/Page";
import { clashIn, lineupOf, namesOf } from "./lineup";
import { Matches } from "./Matches";
import { known, lastSeen } from "../log/links";
import { useHistory } from "./people";
import { PlayersField } from "./PersonField";
import { startSheet } from "../log/write";
import { t } from "../strings";
import { type Match, ofSide, type Person, type Sheet, sideName } from "../types";
import { useVerdict } from "./useVerdict";

const MOST_IN_PROGRESS = 3;
/** Options that change the play, but nothing that a sheet works out or checks. */
const OF_THE_PLAY = [
  "doubles",
  "arms",
  "keep_matadors",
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
  /** The first release had one name for each pair. */
  teams: ["", ""],
  byTeams: true,
});

function listing(sheet: Sheet): Match {
  const { id, match_id, started, title, sides, winners } = sheet;
  const [names, totals] = [
    sides.map((side) => sideName(sheet, side)),
    sides.map((side) => ofSide(sheet.totals, side)),
  ];
  return {
    sheet: id,
    match_id,
    started,
    title,
    sides: names,
    totals,
    winners,
    latest: true,
    shut_out: false,
  };
}

export function NewSheetPage() {
  const catalogue = useCatalogue();
  const history = useHistory().data;
  const seen = useStore(lastSeen);
  // A sheet is listed also before anything has scored it.
  const latest = useStore(known).flatMap(
    (id) =>
      history?.matches.find((match) => match.sheet === id && match.latest) ??
      (seen[id] ? [listing(seen[id])] : []),
  );
  const open = latest.filter((match) => !match.winners.length);
  return (
    <Page title={t("sheet")}>
      <Matches title={t("inProgress")} matches={open.slice(0, MOST_IN_PROGRESS)} />
      {catalogue.data ? (
        <Form catalogue={catalogue.data} people={history?.people ?? []} />
      ) : (
        <Pending {...catalogue} />
      )}
      <div class="sheet-actions">
        <Button icon="trophy" href="/sheet/history">
          {t("history")}
        </Button>
        <Button icon="upload" href="/open">
          {t("openFile")}
        </Button>
      </div>
    </Page>
  );
}

function Form({ catalogue, people }: { catalogue: Catalogue; people: Person[] }) {
  const plan = useStore(lastPlan);
  const change = (changes: Partial<typeof plan>) => lastPlan.set({ ...plan, ...changes });
  const game = catalogue.games.find(({ id }) => id === plan.game);
  const options = game?.options.filter(({ key }) => !OF_THE_PLAY.includes(key)) ?? [];
  const valueOf = (name: string) => plan.options[name] ?? options.find(({ key }) => key === name)?.default;
  const partners = valueOf("partners") === true;
  const byTeams = partners && plan.byTeams;
  const sizes = partners ? [4] : (game?.players ?? [2]);
  const [fewest, most] = [Math.min(...sizes), partners ? 4 : (game?.most_players ?? 2)];
  const seats = Math.min(Math.max(plan.names.length, fewest), most);
  const teams = plan.teams.map((name) => ({ id: name, name }));
  const typed = byTeams && plan.teams.some(Boolean) ? namesOf(teams, true) : plan.names;
  const names = Array.from({ length: seats }, (_, at) => typed[at] ?? "");
  const players = lineupOf(names, byTeams, people);

  const rules = { game: plan.game, options: plan.options };
  const verdict = useVerdict(rules, seats);
  const problem = verdict?.problem?.message ?? clashIn(players);

  function pick({ game = "block", options = {} }: HouseRules) {
    const chosen = Object.entries(options).filter(([key, value]) => key !== "players" && value !== null);
    change({ game, options: Object.fromEntries(chosen) });
  }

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
    if (problem) return;
    // Any game's round can be written as hands, until the rules have said what else there is.
    const needs = {
      ...{ top: Number(valueOf("set") ?? 9), one_number: partners, pips_count: true, double_blank: 0 },
      ...{ in_play: [], bonuses: {}, facts: [], taps: [] },
    };
    navigate(`/sheet/${startSheet(players, rules, { title: game?.name ?? "", partners, needs })}`);
  }

  return (
    <form class="sheet-new card stack" onSubmit={start}>
      <h2>{t("newSheet")}</h2>
      <Field label={t("game")} help={game?.summary}>
        <select value={plan.game} onChange={(event) => pick({ game: event.currentTarget.value })}>
          {catalogue.games.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      <SavedRulesPicker current={rules} onPick={pick} />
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
      <PlayersField
        {...{ names, partners, fewest, most, people }}
        onChange={(names) => change({ names, teams: ["", ""] })}
      />
      <details>
        <summary>{t("houseRules")}</summary>
        <div class="stack">{options.filter(({ key }) => key !== "target").map(ask)}</div>
      </details>
      <div role="alert">{problem && <p class="notice bad">{problem}</p>}</div>
      <button class="button primary big">{t("start")}</button>
    </form>
  );
}
