import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { folded } from "../ids";
import { t } from "../strings";
import type { Person } from "../types";

const OFFERED = 8;
const LONGEST_NAME = 28;

interface KnownProps {
  people: Person[];
  /** The names that are in use. */
  taken: string[];
  /** What has been typed so far. */
  typed?: string;
  onPick: (name: string) => void;
}

/** Those whom the device knows, a tap each. */
function KnownPeople({ people, taken, typed = "", onPick }: KnownProps) {
  const free = people.filter(({ name }) => !taken.some((other) => folded(other) === folded(name)));
  const fitting = free.filter(({ name }) => ` ${folded(name)}`.includes(` ${folded(typed)}`));
  if (!people.length) return null;
  return (
    <div class="sheet-known" role="group" aria-label={t("known")}>
      {fitting.slice(0, OFFERED).map(({ id, name }) => (
        <button
          key={id}
          type="button"
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

interface InputProps {
  label: string;
  value: string;
  onChange: (name: string) => void;
  onFocus?: () => void;
}

function NameInput({ label, value, onChange, onFocus }: InputProps) {
  return (
    <input
      aria-label={label}
      placeholder={label}
      value={value}
      maxLength={LONGEST_NAME}
      autocomplete="off"
      autocapitalize="words"
      onFocus={onFocus}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** One person: picked, or typed. */
export function PersonField({ people, taken, ...input }: InputProps & Pick<KnownProps, "people" | "taken">) {
  return (
    <div class="sheet-person">
      <NameInput {...input} />
      <KnownPeople {...{ people, taken }} typed={input.value} onPick={input.onChange} />
    </div>
  );
}

interface PlayersProps {
  /** In order of play. In a game of partners, the first and third are one pair. */
  names: string[];
  partners: boolean;
  fewest: number;
  most: number;
  people: Person[];
  onChange: (names: string[]) => void;
}

export function PlayersField({ names, partners, fewest, most, people, onChange }: PlayersProps) {
  const [focus, setFocus] = useState<number>();
  const order = partners ? [0, 2, 1, 3] : names.map((_, at) => at);
  const set = (at: number, name: string) => onChange(Object.assign([...names], { [at]: name }));
  const typing = names[focus ?? -1] ?? "";
  const isKnown = people.some(({ name }) => folded(name) === folded(typing));
  const isHalfTyped =
    !isKnown && !!typing && people.some(({ name }) => ` ${folded(name)}`.includes(` ${folded(typing)}`));

  function pick(name: string) {
    const place = isHalfTyped ? focus : order.find((at) => !names[at]?.trim());
    setFocus(undefined);
    set(place ?? (names.length < most ? names.length : (focus ?? order.at(-1) ?? 0)), name);
  }

  const input = (at: number) => (
    <NameInput
      label={t("player", { number: at + 1 })}
      value={names[at] ?? ""}
      onChange={(name) => set(at, name)}
      onFocus={() => setFocus(at)}
    />
  );
  const [first = "", second = "", third = "", fourth = ""] = names;
  return (
    <fieldset class="sheet-names">
      <legend>
        {t(partners ? "pairs" : "players")} <small>{t(partners ? "partnersHelp" : "orderHelp")}</small>
      </legend>
      {partners
        ? [0, 1].map((side) => (
            <div
              role="group"
              aria-label={t("pair", { number: side + 1 })}
              style={{ "--side": `var(--seat-${side})` }}
            >
              {input(side)}
              {input(side + 2)}
            </div>
          ))
        : names.map((name, at) => (
            <div style={{ "--side": `var(--seat-${at % 8})` }}>
              {input(at)}
              {names.length > fewest && (
                <IconButton
                  icon="close"
                  label={t("remove", { name: name || t("player", { number: at + 1 }) })}
                  onClick={() => onChange(names.filter((_, other) => other !== at))}
                />
              )}
            </div>
          ))}
      <KnownPeople people={people} taken={names} typed={isHalfTyped ? typing : ""} onPick={pick} />
      {names.length < most && (
        <Button look="quiet" icon="plus" onClick={() => onChange([...names, ""])}>
          {t("addPlayer")}
        </Button>
      )}
      {partners && names.every(Boolean) && (
        <Button look="quiet" icon="swap" onClick={() => onChange([first, third, fourth, second])}>
          {t("changePartners")}
        </Button>
      )}
    </fieldset>
  );
}
