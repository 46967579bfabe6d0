import { useState } from "preact/hooks";
import { toast } from "../../shell/announcer";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { after, randomHex } from "../ids";
import { lineText } from "../lines";
import { blankRound } from "../log/pending";
import { InPlay } from "../pad/InPlay";
import { Pad } from "../pad/Pad";
import { t } from "../strings";
import { type Action, hasEnding, idOf, type Line, marksOf, type Round, within, type Written } from "../types";
import { Adjustment } from "./Adjustment";
import { Attendance } from "./Attendance";
import type { DialogProps } from "./Form";
import { LineCorrection } from "./LineCorrection";

type Props = DialogProps & { round: Round };

/** A round as it was when it was opened. Its scores and hands do not change until it is saved. */
export function Correction(props: Props) {
  const { sheet, act, round, onClose } = props;
  const [entry, setEntry] = useState(round.written);
  const [lines, setLines] = useState(round.lines);
  const [next, setNext] = useState<Line | "adjust" | "attend" | "insert">();
  // Another phone may correct the round meanwhile, and the sheet must know that this one had not seen it.
  const [seen] = useState(sheet.seen);
  const match = sheet.match_id;
  const numbered = (number: number) => sheet.rounds.find((each) => each.number === number);
  /** The id of a round that is to follow round `number`, if that is listed and has ended. */
  const following = (number: number) =>
    number ? numbered(number)?.id && after(numbered(number)?.id) : after();
  const [before, up, down] = [-1, -2, 1].map((step) => following(round.number + step));

  if (typeof next === "object") return <LineCorrection {...props} line={next} />;
  if (next === "adjust") return <Adjustment {...props} />;
  if (next === "attend") {
    const live = [...sheet.rounds, sheet.current].find((each) => each?.id === round.id);
    return <Attendance {...props} round={live ?? round} />;
  }
  if (next && before) return <Insertion {...props} round={{ ...blankRound(round.number), id: before }} />;

  function save(ending: Written) {
    const drop = round.lines.flatMap((line) => (lines.includes(line) ? [] : line.marks));
    const actions: Action[] = lines.flatMap((line) => (round.lines.includes(line) ? [] : [line.action]));
    if (drop.length) actions.push({ type: "move", match, drop });
    if ((entry !== round.written || ending.part !== entry.part) && hasEnding(ending)) {
      actions.push({
        type: "write",
        ...within(sheet, round),
        entry: ending,
        replaces: round.heads.slice(0, 100),
      });
    }
    act(actions, seen);
    onClose();
  }

  function remove() {
    // Who has come or gone stays so, whichever round they did it in.
    const own = round.lines.filter(({ action }) => action.type !== "attend" || action.status === "sits");
    const drop = marksOf({ ...round, lines: own });
    act([{ type: "move", match, drop }]);
    onClose();
    toast(t("deleted", { number: round.number }), { undo: () => act([{ type: "move", match, put: drop }]) });
  }

  const move = (label: string, to?: string | null, into = match) =>
    to &&
    round.id && (
      <Button
        onClick={() => (act([{ type: "move", match: into, round: to, put: marksOf(round) }]), onClose())}
      >
        {label}
      </Button>
    );

  return (
    <Dialog title={t("correct", { number: round.number })} onClose={onClose}>
      <InPlay
        {...{ sheet, round }}
        lines={lines.filter(({ action }) => action.type === "score")}
        onScore={(column, points, note) => {
          const action = {
            type: "score",
            ...within(sheet, round),
            player: idOf(sheet, column),
            points,
            note,
          } as const;
          setLines([...lines, { action, heads: [randomHex(4)], marks: [] }]);
        }}
        onTakeBack={(line) => setLines(lines.filter((other) => other !== line))}
      />
      {lines !== round.lines && entry === round.written && !hasEnding(entry) && (
        <Button look="primary" onClick={() => save(entry)}>
          {t("keep")}
        </Button>
      )}
      <Pad {...{ sheet, round, entry }} others={{}} correcting onChange={setEntry} onSave={save} />
      <div class="sheet-actions">
        {round.lines.map((line) => (
          <Button icon="pencil" onClick={() => setNext(line)}>
            {lineText(sheet, line.action)}
          </Button>
        ))}
        <Button icon="plus" onClick={() => setNext("adjust")}>
          {t("adjust")}
        </Button>
        {!sheet.partners && (
          <Button icon="people" onClick={() => setNext("attend")}>
            {t("comeAndGo")}
          </Button>
        )}
        {before && (
          <Button icon="plus" onClick={() => setNext("insert")}>
            {t("insert")}
          </Button>
        )}
        {move(t("moveUp"), round.number > 1 ? up : null)}
        {move(t("moveDown"), down)}
        {sheet.next_match && move(t("moveOn"), after(), sheet.next_match)}
      </div>
      <Button look="danger" icon="trash" onClick={remove}>
        {t("delete")}
      </Button>
    </Dialog>
  );
}

/** A round that nobody wrote when it was played. */
function Insertion({ sheet, act, round, onClose }: Props) {
  const [entry, setEntry] = useState<Written>({});
  const gone = sheet.rounds.find(({ number }) => number === Math.max(round.number - 1, 1))?.gone ?? [];
  return (
    <Dialog title={t("inserted", { number: round.number })} onClose={onClose}>
      <Pad
        {...{ sheet, entry }}
        round={{ ...round, gone }}
        others={{}}
        onChange={setEntry}
        onSave={(entry) => (act([{ type: "write", ...within(sheet, round), entry }]), onClose())}
      />
    </Dialog>
  );
}
