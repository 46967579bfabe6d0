import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { TileShape } from "../tiles/Tile";
import { Choice, Field, Switch } from "../ui/fields";
import { t } from "./houseStrings";
import type { Options } from "./plan";
import "./named.css";

type Value = Options[string];

interface OptionProps {
  option: Schemas["OptionInfo"];
  chosen: Value | undefined;
  /** What is played if nothing is chosen. */
  usual: Value;
  /** Null goes back to the usual. */
  onChange: (value: Value) => void;
}

/** One house rule, asked in the way that the server's catalogue describes it. */
export function OptionField({ option, chosen, usual, onChange }: OptionProps) {
  const { label, help, kind, choices } = option;
  const value = chosen ?? usual;
  if (kind === "flag")
    return <Switch label={label} help={help} checked={value === true} onChange={onChange} />;
  if (kind === "choice") {
    const current = choices.find((choice) => choice.value === value);
    return (
      <Field label={label} help={current?.help || help}>
        {" "}
        <select
          class={choices.some((choice) => choice.label.length > 10) ? "wordy" : undefined}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.value ?? null)}
          value={`${value}`}
        >
          {choices.map((choice) => (
            <option value={`${choice.value}`}>{choice.label}</option>
          ))}
        </select>
      </Field>
    );
  }
  return <NumberField {...{ option, chosen, usual, onChange }} />;
}

function NumberField({ option, chosen, usual, onChange }: OptionProps) {
  // What is typed stays as typed, also while it happens to equal the usual value.
  const [typed, setTyped] = useState(`${chosen ?? ""}`);
  const read = (text: string) => (/^\s*\d{1,9}\s*$/.test(text) ? Number(text) : text.trim() || null);
  const shown = read(typed) === (chosen ?? usual) ? typed : `${chosen ?? ""}`;
  // A phone's number pad has no space or dash to part a list with.
  const isList = option.kind === "numbers";
  return (
    <Field label={option.label} help={option.help}>
      <input
        inputMode={isList ? undefined : "numeric"}
        class={isList ? "wordy" : undefined}
        value={shown}
        placeholder={isList ? t("like", { example: `${option.example}` }) : `${usual ?? "–"}`}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          onChange(read(value));
        }}
      />
    </Field>
  );
}

/** Sketches of where play may go on after a sideways double, as the middles of the free places. */
const SKETCHES: Record<string, [x: number, y: number][]> = {
  fork: [
    [0, -150],
    [0, 155],
  ],
  line: [[105, 0]],
  spinner: [
    [105, 0],
    [0, -150],
    [0, 155],
  ],
  spinners: [
    [105, 0],
    [0, -150],
    [0, 155],
  ],
};

/** Tables disagree on doubles more than on anything else, so this is asked first, with pictures. */
export function DoublesQuestion({ option, chosen, usual, onChange }: OptionProps) {
  const value = chosen ?? usual;
  if (option.choices.length < 2) return null;
  return (
    <div class="setup-doubles">
      <Choice
        label={option.label}
        look="cards"
        value={value}
        onChange={onChange}
        options={option.choices.map((choice) => [
          choice.value,
          <>
            <svg class="felt" viewBox="-280 -215 450 435" aria-hidden="true">
              <g transform="translate(-150)">
                <TileShape tile={[2, 5]} />
              </g>
              <TileShape tile={[5, 5]} angle={90} />
              {SKETCHES[`${choice.value}`]?.map(([x, y]) => (
                <circle cx={x} cy={y} r={32} fill="#ffd166" />
              ))}
            </svg>
            {choice.label}
          </>,
        ])}
      />
      <small>{option.choices.find((choice) => choice.value === value)?.help || option.help}</small>
    </div>
  );
}
