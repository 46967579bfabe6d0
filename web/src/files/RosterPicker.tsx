import { useRef, useState } from "preact/hooks";
import { post } from "../api/http";
import type { Schemas } from "../api/types";
import { toast } from "../shell/announcer";
import { Button, FileButton } from "../ui/Button";
import { useAction } from "../ui/useAction";
import "./files.css";
import { t } from "./strings";

/** `name` is as it is shown and edited: one name, or two with "&" between them. */
type Entry = Schemas["RosterEntry"] & { name: string; ticked: boolean };

interface Props {
  submit: string;
  /** Each entrant is one name, or the two of a pair. */
  onAdd: (entrants: string[][]) => Promise<unknown>;
}

const LONGEST_WORD = 15;
const BURST_MS = 40;

async function entriesIn(body: Blob): Promise<Entry[]> {
  const { entries } = await post("/api/rosters", { body });
  return entries.map((entry) => ({
    ...entry,
    name: entry.names.join(" & ") || entry.text,
    ticked: entry.status === "seated",
  }));
}

const namesIn = ({ name }: Entry) =>
  name
    .split("&")
    .map((each) => each.trim())
    .filter(Boolean);

/** A list that is typed, pasted or opened, with a tick for each name before any is added. */
export function RosterPicker({ submit, onAdd }: Props) {
  const [text, setText] = useState("");
  const [entries, setEntries] = useState<Entry[]>();
  const [run, busy] = useAction();
  const asked = useRef(0);
  const burst = useRef<{ from: number; timer: number } | undefined>(undefined);

  async function show(body: Blob): Promise<Entry[]> {
    const turn = ++asked.current;
    const found = await entriesIn(body);
    if (turn === asked.current) setEntries(found);
    return found;
  }

  function typed(now: string) {
    asked.current++;
    setText(now);
    setEntries(undefined);
    // A phone's keyboard pastes as if it typed, perhaps a line at a time, so go by how much came at once.
    const before = burst.current;
    clearTimeout(before?.timer);
    const from = before?.from ?? text.length;
    const timer = window.setTimeout(() => {
      burst.current = undefined;
      if (now.length - from > LONGEST_WORD) show(new Blob([now])).catch(toast);
    }, BURST_MS);
    burst.current = { from, timer };
  }

  async function add() {
    const found = entries ?? (await show(new Blob([text])));
    // What was typed a name at a time needs no second look, unless a line is in doubt.
    if (!entries && found.some(({ status }) => status !== "seated")) return;
    const entrants = found.filter(({ ticked }) => ticked).map(namesIn);
    const crowded = entrants.find((names) => names.length > 2);
    if (crowded) return toast(t("atMostTwo", { names: crowded.join(" & ") }));
    if (!entrants.flat().length) return toast(t("noneTicked"));
    await onAdd(entrants.filter((names) => names.length));
    typed("");
  }

  const change = (changes: Partial<Entry>, ...which: Entry[]) =>
    setEntries(entries?.map((entry) => (which.includes(entry) ? { ...entry, ...changes } : entry)));
  const group = (status: Entry["status"]) => {
    const own = entries?.filter((entry) => entry.status === status) ?? [];
    return (
      own.length > 0 && (
        <fieldset class="roster-group">
          <legend>{t(status, { count: own.length })}</legend>
          {status === "doubtful" && own.length > 2 && (
            <Button onClick={() => change({ ticked: true }, ...own)}>{t("tickAll")}</Button>
          )}
          {own.map((entry) => (
            <RosterLine entry={entry} onChange={(changes) => change(changes, entry)} />
          ))}
        </fieldset>
      )
    );
  };

  return (
    <form class="card stack roster-picker" onSubmit={(event) => (event.preventDefault(), run(add))}>
      <label>
        <b>{t("paste")}</b>
        <textarea
          required={!entries}
          rows={entries ? 3 : 6}
          value={text}
          onInput={(event) => typed(event.currentTarget.value)}
        />
      </label>
      <FileButton onFile={(file) => run(() => show(file).then(() => setText("")))}>
        {t("fromFile")}
      </FileButton>
      {group("doubtful")}
      {group("seated")}
      {group("left_out")}
      {entries && (
        <p role="status">{t("ticked", { count: entries.filter(({ ticked }) => ticked).length })}</p>
      )}
      <button class="button primary big" aria-busy={busy}>
        {submit}
      </button>
    </form>
  );
}

function RosterLine({ entry, onChange }: { entry: Entry; onChange: (changes: Partial<Entry>) => void }) {
  const { name, ticked, line, why, text } = entry;
  return (
    <div class="roster-line">
      <label>
        <input
          type="checkbox"
          aria-label={t("add", { name })}
          checked={ticked}
          onChange={() => onChange({ ticked: !ticked })}
        />
      </label>
      <input
        type="text"
        aria-label={t("nameOnLine", { line })}
        value={name}
        onInput={(event) => onChange({ name: event.currentTarget.value, ticked: true })}
      />
      {why && <small>{t("why", { line, why, text })}</small>}
    </div>
  );
}
