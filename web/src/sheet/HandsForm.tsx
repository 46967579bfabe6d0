import { useRef, useState } from "preact/hooks";
import { announce, toast } from "../shell/announcer";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { Tile } from "../tiles/Tile";
import { Field } from "../ui/fields";
import { pipsIn, tilesIn, typed, withoutTile, withTile } from "./hands";
import { Digits, Key, TileKeys } from "./Keypad";
import { t } from "./strings";
import { colour, type Entry, type Sheet } from "./types";

export interface FormProps {
  sheet: Sheet;
  entry: Entry;
  onChange: (entry: Entry) => void;
  onSave: (entry: Entry) => void;
}

const tapsTiles = stored("sheetTiles", 1, false);

/** What each player has left. `others` holds what was entered on other devices meanwhile. */
export function HandsForm({ sheet, entry, others, onChange, onSave }: FormProps & { others: string[] }) {
  const { players, needs } = sheet;
  const hands = players.map((_, column) => entry.hands?.[column] ?? "");
  const missing = hands.flatMap((hand, column) => (hand || others[column] ? [] : [column]));
  const [active, setActive] = useState(missing[0] ?? 0);
  // A hand that is come back to is typed over, as a selected field would be.
  const [fresh, setFresh] = useState(true);
  const byTiles = useStore(tapsTiles);
  const fields = useRef<HTMLDivElement>(null);
  const hand = hands[active] ?? "";
  const rest = missing.filter((column) => column !== active);
  const next = rest.find((column) => column > active) ?? rest[0];

  function write(text: string, out = entry.out === active ? null : entry.out): Entry {
    // Who won was an answer about the old hands, so it is asked again if it still matters.
    const changed = {
      ...entry,
      hands: hands.map((old, column) => (column === active ? text : old)),
      out,
      winner: null,
      number: null,
    };
    setFresh(false);
    onChange(changed);
    return changed;
  }

  function moveOn() {
    if (next === undefined) return;
    setActive(next);
    setFresh(true);
    const inputs = fields.current?.querySelectorAll("input");
    if (fields.current?.contains(document.activeElement)) inputs?.[next]?.focus({ preventScroll: true });
    else announce(players[next] ?? "");
  }

  const proceed = () =>
    next !== undefined ? moveOn() : missing.length ? toast(t("stillMissing")) : onSave(entry);

  function wentOut() {
    write("0", active);
    moveOn();
  }

  return (
    <>
      <div class={`sheet-slots of-${players.length}`} ref={fields}>
        {players.map((name, column) => {
          const own = hands[column] ?? "";
          return (
            <label class={column === active ? "active" : ""} style={colour(sheet, column)}>
              <b>{name}</b>
              <input
                inputMode="none"
                autocomplete="off"
                maxLength={600}
                aria-label={t("leftFor", { name })}
                value={own}
                placeholder={others[column]}
                onFocus={() => {
                  if (column !== active) setFresh(true);
                  setActive(column);
                }}
                onInput={(event) => write(event.currentTarget.value)}
                onKeyDown={(event) => {
                  if (event.key !== "Enter") return;
                  event.preventDefault();
                  proceed();
                }}
              />
              <small>
                {entry.out === column ? t("out") : /\d\D+\d/.test(own) && t("pips", { count: pipsIn(own) })}
              </small>
            </label>
          );
        })}
      </div>
      {byTiles ? (
        <>
          <div class="sheet-held">
            {tilesIn(hand).map((tile) => (
              <Key label={t("putBack", { tile })} onPress={() => write(withoutTile(hand, tile))}>
                <Tile tile={tile} />
              </Key>
            ))}
          </div>
          <TileKeys
            key={active}
            top={needs.top}
            onTile={(one, other) => {
              const text = withTile(fresh && !tilesIn(hand).length ? "" : hand, one, other);
              write(text);
              announce(t("holds", { name: players[active] ?? "", pips: pipsIn(text) }));
            }}
          />
        </>
      ) : (
        <Digits sums onKey={(key) => write(typed(fresh && /\d/.test(key) ? "" : hand, key))} />
      )}
      {needs.double_blank > 0 && (
        <Field label={t("doubleBlank", { points: needs.double_blank })}>
          <select
            value={entry.double_blank ?? hands.findIndex((own) => tilesIn(own).includes("0-0"))}
            onChange={({ currentTarget: { selectedIndex } }) =>
              onChange({ ...entry, double_blank: selectedIndex ? selectedIndex - 1 : null })
            }
          >
            {[t("nobody"), ...players].map((name, at) => (
              <option value={at - 1}>{name}</option>
            ))}
          </select>
        </Field>
      )}
      <div class="sheet-go three">
        <Key look="soft" onPress={() => tapsTiles.set(!byTiles)}>
          {t(byTiles ? "numbers" : "tiles")}
        </Key>
        <Key look="soft" onPress={wentOut}>
          {t("out")}
        </Key>
        <Key look={missing.length ? "soft" : "primary"} onPress={proceed}>
          {t(next === undefined ? "save" : "next")}
        </Key>
      </div>
      {missing.length > 0 && hands.some(Boolean) && (
        <Key look="link" onPress={() => onSave(entry)}>
          {t("savePart")}
        </Key>
      )}
    </>
  );
}
