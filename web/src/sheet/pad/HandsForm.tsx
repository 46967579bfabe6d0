import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { listed } from "../../i18n";
import { announce, toast } from "../../shell/announcer";
import { stored } from "../../shell/storage";
import { useStore } from "../../shell/store";
import { Tile } from "../../tiles/Tile";
import { Field } from "../../ui/fields";
import { pipsIn, tidy, tilesIn, typed, withoutTile, withTile } from "./hands";
import { Digits, Key, TileKeys } from "./Keypad";
import { Name } from "../page/Name";
import { t } from "../strings";
import { colour, idOf, isAway, type Round, type Sheet, type Written } from "../types";

export interface FormProps {
  sheet: Sheet;
  round?: Round;
  entry: Written;
  /** The hands that were entered on other devices. */
  others: Record<string, string>;
  /** Also those who sat the round out may be given a hand. */
  correcting?: boolean;
  onChange: (entry: Written) => void;
  onSave: (entry: Written) => void;
}

const tapsTiles = stored("sheetTiles", 1, false);

/** What each player has left. */
export function HandsForm({ sheet, round, entry, others, correcting, onChange, onSave }: FormProps) {
  const { players, needs } = sheet;
  const hands = players.map((_, column) => entry.hands?.[idOf(sheet, column)] ?? "");
  const playing = players.flatMap((_, column) => (round && isAway(round, column) ? [] : [column]));
  const shown = players.flatMap((_, column) =>
    playing.includes(column) || (correcting && !round?.gone.includes(column)) ? [column] : [],
  );
  const missing = playing.filter((column) => !hands[column] && !others[idOf(sheet, column)]);
  const [active, setActive] = useState(missing[0] ?? shown[0] ?? 0);
  // A hand that is come back to is typed over, as a selected field would be.
  const [fresh, setFresh] = useState(true);
  const byTiles = useStore(tapsTiles);
  const fields = useRef<HTMLDivElement>(null);
  const [hand = "", player] = [hands[active], idOf(sheet, active)];
  const rest = missing.filter((column) => column !== active);
  const next = rest.find((column) => column > active) ?? rest[0];

  // The hand under the cursor has come from another device, or its player has gone.
  const isTaken = useRef(false);
  useLayoutEffect(() => {
    const taken = (!hand && !!others[player]) || !shown.includes(active);
    if (taken && !isTaken.current) moveOn(next ?? shown.find((column) => hands[column]));
    isTaken.current = taken;
  });

  useLayoutEffect(() => {
    const [row, slot] = [fields.current, fields.current?.querySelector(".active")];
    if (!row || !slot) return;
    const [whole, own] = [row.getBoundingClientRect(), slot.getBoundingClientRect()];
    row.scrollLeft += own.left + own.width / 2 - (whole.left + whole.width / 2);
  }, [active]);

  function write(text: string, out = entry.out === player ? null : entry.out) {
    // Who won, or who blocked, was an answer about the old hands: it is asked again if it matters.
    const facts = Object.entries(entry.facts ?? {}).filter(([fact]) =>
      needs.facts.some(({ name }) => name === fact),
    );
    setFresh(false);
    onChange({
      hands: { ...entry.hands, [player]: text },
      out,
      bonus: entry.bonus,
      facts: Object.fromEntries(facts),
    });
  }

  function moveOn(to = next) {
    if (to === undefined) return;
    setActive(to);
    setFresh(true);
    const input = fields.current?.querySelectorAll("input")[shown.indexOf(to)];
    if (fields.current?.contains(document.activeElement)) input?.focus({ preventScroll: true });
    else announce(players[to] ?? "");
  }

  /** Those who have no hand in it are still to write theirs, unless they `satOut`. */
  function save(satOut = false) {
    const own = shown.flatMap((column) => (tidy(hands[column] ?? "") ? [column] : []));
    const written = own.map((column) => [idOf(sheet, column), tidy(hands[column] ?? "").trim()]);
    onSave({
      ...entry,
      hands: Object.fromEntries(written),
      part: !satOut && playing.some((column) => !own.includes(column) && !others[idOf(sheet, column)]),
    });
  }

  const proceed = () => (next !== undefined ? moveOn() : missing.length ? toast(t("stillMissing")) : save());

  function wentOut() {
    write("0", player);
    moveOn();
  }

  function setFact(name: string, holder: string) {
    const facts = Object.entries({ ...entry.facts, [name]: holder }).filter(([, who]) => who);
    onChange({ ...entry, facts: Object.fromEntries(facts) });
  }

  return (
    <>
      <div class={`sheet-slots scroll-x of-${shown.length}`} ref={fields}>
        {shown.map((column) => {
          const [own = "", name = "", id] = [hands[column], players[column], idOf(sheet, column)];
          const sum = /\d\D+\d/.test(own) && t("pips", { count: pipsIn(own) });
          return (
            <label key={id} class={column === active ? "active" : ""} style={colour(sheet, column)}>
              <Name name={name} among={players} />
              <input
                inputMode="none"
                autocomplete="off"
                maxLength={600}
                aria-label={t("leftFor", { name })}
                value={own}
                placeholder={others[id] ?? (playing.includes(column) ? "" : "–")}
                onFocus={() => {
                  if (column !== active) setFresh(true);
                  // Whoever goes to another's hand on purpose may stay there.
                  isTaken.current = !!others[id];
                  setActive(column);
                }}
                onInput={(event) => write(event.currentTarget.value)}
                onKeyDown={(event) => {
                  if (event.key !== "Enter") return;
                  event.preventDefault();
                  proceed();
                }}
              />
              <small>{entry.out === id ? t("out") : sum}</small>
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
              write(text.length > 600 ? hand : text);
              announce(t("holds", { name: players[active] ?? "", pips: pipsIn(text) }));
            }}
          />
        </>
      ) : (
        <Digits sums onKey={(key) => write(typed(fresh && /\d/.test(key) ? "" : hand, key).slice(0, 600))} />
      )}
      {needs.facts.map(({ name, label }) => (
        <Field label={label}>
          <select
            value={entry.facts?.[name] ?? ""}
            onChange={(event) => setFact(name, event.currentTarget.value)}
          >
            <option value="">{t("nobody")}</option>
            {playing.map((column) => (
              <option value={idOf(sheet, column)}>{players[column]}</option>
            ))}
          </select>
        </Field>
      ))}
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
      {missing.length > 0 && hands.some(tidy) && (
        <Key look="link" onPress={() => save()}>
          {t("savePart")}
        </Key>
      )}
      {missing.length > 0 && !sheet.partners && playing.length - missing.length > 1 && (
        <Key look="link" onPress={() => save(true)}>
          {t("saveWithout", { names: listed(missing.map((column) => players[column] ?? "")) })}
        </Key>
      )}
    </>
  );
}
