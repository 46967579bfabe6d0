/** What happens on a real evening: people come and go, somebody misdeals, partners change. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCatalogue } from "../../api/catalogue";
import { toast } from "../../shell/announcer";
import { navigate } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Field } from "../../ui/fields";
import { folded } from "../ids";
import { awardText } from "../pad/InPlay";
import { clashIn, isByTeams, lineupOf, namesOf } from "../people/lineup";
import { personNamed, playerOf, usePeople } from "../people/people";
import { PersonField, PlayersField } from "../people/PersonField";
import { startNextMatch } from "../log/write";
import { t } from "../strings";
import {
  colour,
  idOf,
  isAway,
  type Player,
  type Round,
  type Sheet,
  type SheetProps,
  sideName,
  within,
} from "../types";
import { useVerdict } from "../people/useVerdict";

export interface DialogProps extends SheetProps {
  onClose: () => void;
}

interface FormProps {
  submit: string;
  problem?: string;
  onSubmit: () => void;
  children: ComponentChildren;
}

function Form({ submit, problem, onSubmit, children }: FormProps) {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!problem) onSubmit();
      }}
    >
      {children}
      <div role="alert">{problem && <p class="notice bad">{problem}</p>}</div>
      <button class="button primary">{submit}</button>
    </form>
  );
}

interface NumberProps {
  label: string;
  help?: string;
  value: string;
  pattern: string;
  onChange: (text: string) => void;
}

function NumberField({ label, help, value, pattern, onChange }: NumberProps) {
  return (
    <Field {...{ label, help }}>
      <input
        required
        inputMode="numeric"
        {...{ value, pattern }}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Attendance({ sheet, act, round, onClose }: DialogProps & { round: Round }) {
  const people = usePeople();
  const [name, setName] = useState("");
  const [start, setStart] = useState(`${sheet.starting_score ?? 0}`);
  const where = { type: "attend", ...within(sheet, round) } as const;
  const present = sheet.players.filter((_, column) => !isAway(round, column)).length;
  const newcomer = playerOf([personNamed(name, people)], "", sheet.lineup);

  const statuses = [
    ["plays", t("plays")],
    ["sits", t("sitsOut")],
    ["gone", t("leaves")],
  ] as const;

  function arrive() {
    if (!folded(name)) return toast(t("sayName"));
    act({ ...where, player: newcomer.id, status: "plays", newcomer, start: Number(start) });
    onClose();
  }

  return (
    <Dialog title={t("whoPlays", { number: round.number })} onClose={onClose}>
      <div class="sheet-attendance">
        {sheet.players.map((label, column) => (
          <div key={column} style={colour(sheet, column)}>
            <Choice<(typeof statuses)[number][0]>
              label={label}
              value={round.gone.includes(column) ? "gone" : round.absent.includes(column) ? "sits" : "plays"}
              options={present > 2 || isAway(round, column) ? statuses : statuses.slice(0, 1)}
              onChange={(status) => act({ ...where, player: idOf(sheet, column), status })}
            />
          </div>
        ))}
      </div>
      <small class="muted">
        {t(present < 3 ? "tooFew" : sheet.lowest_wins ? "awayHelpLowest" : "awayHelp")}
      </small>
      {sheet.starting_score !== null && (
        <Form
          submit={t("addPlayer")}
          problem={folded(name) && clashIn([...sheet.lineup, newcomer])}
          onSubmit={arrive}
        >
          <h3>{t("latecomer")}</h3>
          <PersonField
            label={t("name")}
            value={name}
            onChange={setName}
            people={people}
            taken={sheet.players}
          />
          <NumberField
            label={t("startsOn")}
            help={t("startsOnHelp")}
            value={start}
            pattern="-?\d{1,4}"
            onChange={setStart}
          />
        </Form>
      )}
    </Dialog>
  );
}

export function Adjustment({ sheet, act, round, onClose }: DialogProps & { round: Round }) {
  const [column, setColumn] = useState<number>();
  const [isPenalty, setPenalty] = useState(true);
  const [size, setSize] = useState("");
  const [note, setNote] = useState("");
  // Where the lowest total wins, a penalty adds.
  const sign = isPenalty === sheet.lowest_wins ? 1 : -1;

  function add() {
    if (column === undefined) return toast(t("sayWho"));
    const [points, where] = [sign * Number(size), within(sheet, round)];
    const drop = act({
      type: "adjust",
      ...where,
      player: idOf(sheet, column),
      points,
      note,
      reopens: sheet.closed,
    });
    const { name, points: said } = awardText(sheet, { id: "", column, points, note, in_play: false });
    onClose();
    toast(`${name} ${said}`, { undo: () => act({ type: "move", ...where, drop }) });
  }

  return (
    <Dialog title={t("adjust")} onClose={onClose}>
      <Form submit={t("add")} onSubmit={add}>
        <div class="sheet-winner sheet-whom">
          <Choice
            label={t("forWhom")}
            look="cards"
            value={column}
            options={sheet.sides.map((side, at) => [at, sideName(sheet, side)] as const)}
            onChange={setColumn}
          />
        </div>
        <Choice
          label={t("adjust")}
          value={isPenalty}
          options={[
            [false, `${t("bonus")} (${sheet.lowest_wins ? "−" : "+"})`],
            [true, `${t("penalty")} (${sheet.lowest_wins ? "+" : "−"})`],
          ]}
          onChange={setPenalty}
        />
        <NumberField label={t("points")} value={size} pattern="[1-9]\d{0,3}" onChange={setSize} />
        <Field label={t("note")}>
          <input value={note} maxLength={200} onInput={(event) => setNote(event.currentTarget.value)} />
        </Field>
      </Form>
    </Dialog>
  );
}

export function stayers(sheet: Sheet): Player[] {
  return sheet.lineup.filter((_, column) => !sheet.gone.includes(column));
}

export function playAgain(sheet: Sheet, players: Player[]): void {
  startNextMatch(sheet, players);
  navigate(`/sheet/${sheet.id}`, { replace: true });
}

/** The next match on the same link. The one before it keeps its players. */
export function NextMatch({ sheet, onClose }: DialogProps) {
  const people = usePeople();
  const byTeams = isByTeams(sheet);
  const [names, setNames] = useState(namesOf(stayers(sheet), byTeams));
  const game = useCatalogue().data?.games.find(({ id }) => id === sheet.game);
  const sizes = game ? [Math.min(...game.players), game.most_players] : [];
  const [fewest = names.length, most = names.length] = sheet.partners ? [4, 4] : sizes;
  const players = lineupOf(names, byTeams, people);
  const verdict = useVerdict(sheet.rules, names.length);
  return (
    <Dialog title={t("nextMatch")} onClose={onClose}>
      <Form
        submit={t("start")}
        problem={clashIn(players) || verdict?.problem?.message}
        onSubmit={() => playAgain(sheet, players)}
      >
        <PlayersField {...{ names, fewest, most, people }} partners={sheet.partners} onChange={setNames} />
      </Form>
    </Dialog>
  );
}

/** A finished match keeps who played it, so there only its end can be changed. */
export function Amendment({ sheet, act, onClose }: DialogProps) {
  const people = usePeople();
  const byTeams = isByTeams(sheet);
  const [before] = useState(namesOf(sheet.lineup, byTeams));
  const [names, setNames] = useState(before);
  const [target, setTarget] = useState(`${sheet.target ?? ""}`);
  const isRenamed = (column: number) =>
    names.some((name, at) => at % sheet.lineup.length === column && name !== before[at]);
  const lineup = lineupOf(names, byTeams, people);
  const all = sheet.lineup.map((old, column) =>
    isRenamed(column) ? { ...old, people: null, ...lineup[column], id: old.id } : old,
  );
  const players = all.filter((_, column) => isRenamed(column));
  const amend = { type: "amend", match: sheet.match_id } as const;
  const { current } = sheet;

  function endAfter(rounds: number) {
    act({ ...amend, rounds });
    onClose();
    if (rounds) toast(t("endsAfter", { number: rounds }), { undo: () => act({ ...amend, rounds: 0 }) });
  }

  function save() {
    const changed = target && Number(target) !== sheet.target ? Number(target) : null;
    if (players.length || changed) act({ ...amend, players, target: changed });
    onClose();
  }

  return (
    <Dialog title={t("amend")} onClose={onClose}>
      <Form submit={t("keep")} problem={players.length ? clashIn(all) : ""} onSubmit={save}>
        {sheet.winners.length ? (
          <p class="muted">{t("keepsPlayers")}</p>
        ) : (
          <PlayersField
            {...{ names, people }}
            partners={sheet.partners}
            fewest={names.length}
            most={names.length}
            onChange={setNames}
          />
        )}
        {sheet.target && (
          <NumberField label={t("target")} value={target} pattern="[1-9]\d{0,4}" onChange={setTarget} />
        )}
      </Form>
      {sheet.ends_after ? (
        <Button onClick={() => endAfter(0)}>{t("playOn")}</Button>
      ) : (
        current && (
          <div class="sheet-actions">
            <Button icon="flag" onClick={() => endAfter(current.number)}>
              {t("lastRound")}
            </Button>
            {current.number > 1 && (
              <Button icon="flag" onClick={() => endAfter(current.number - 1)}>
                {t("endNow")}
              </Button>
            )}
          </div>
        )
      )}
    </Dialog>
  );
}
