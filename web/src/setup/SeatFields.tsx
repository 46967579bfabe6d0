import { useLayoutEffect, useRef } from "preact/hooks";
import type { Catalogue, Seat } from "../api/types";
import { NAME_LENGTH } from "../room/people";
import { Button } from "../ui/Button";
import { Switch } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { isHeld, keeps, MOST_SEATS, type SeatPlan } from "./plan";
import { t } from "./strings";
import "../table/avatar.css";

interface SeatFieldsProps {
  seats: SeatPlan[];
  catalogue: Catalogue;
  occupants: Seat[];
  alone: boolean;
  partners: boolean;
  timed: boolean;
  onChange: (seats: SeatPlan[]) => void;
}

export function SeatFields({
  seats,
  catalogue,
  occupants,
  alone,
  partners,
  timed,
  onChange,
}: SeatFieldsProps) {
  const kinds = alone ? (["here", "bot"] as const) : (["here", "friend", "bot"] as const);
  const dropped = occupants.flatMap((each, seat) => (isHeld(each) && !keeps(seats, seat) ? [seat] : []));

  const list = useRef<HTMLOListElement>(null);
  const removed = useRef<number | null>(null);
  // The button that was pressed may be gone, so the focus goes to the seat that is now nearest.
  useLayoutEffect(() => {
    if (removed.current === null || list.current?.contains(document.activeElement)) return;
    const nearest = list.current?.children[Math.min(removed.current, seats.length - 1)];
    (nearest?.querySelector<HTMLElement>("button") ?? nearest?.querySelector("select"))?.focus();
  }, [seats.length]);
  useLayoutEffect(() => void (removed.current = null));

  function row(plan: SeatPlan, at: number) {
    const seat = at + 1;
    const put = (next: SeatPlan) => onChange(seats.map((old, index) => (index === at ? next : old)));
    const kept = plan.kind === "keep" ? [plan.seat ?? 0] : [];
    const occupant = occupants[kept[0] ?? -1];
    const level = plan.bot ?? catalogue.default_bot;
    return (
      <li key={at} class="setup-seat">
        <span
          class="avatar"
          style={{ "--seat": `var(--seat-${at % (partners ? 2 : 8)})` }}
          aria-hidden="true"
        >
          {seat}
        </span>
        <select
          aria-label={t("seat", { seat })}
          value={`${kept[0] ?? plan.kind}`}
          onChange={({ currentTarget: { value } }) => {
            const kind = kinds.find((kind) => kind === value);
            put(kind ? { kind } : { kind: "keep", seat: +value });
          }}
        >
          {[...kept, ...dropped].map((seat) => (
            <option key={seat} value={seat}>
              {occupants[seat]?.kind === "open" ? t("open") : occupants[seat]?.name}
            </option>
          ))}
          {kinds.map((kind) => (
            <option key={kind} value={kind}>
              {t(kind)}
            </option>
          ))}
        </select>
        {plan.kind === "here" && (
          <input
            aria-label={t("nameOf", { seat })}
            placeholder={t("name")}
            maxLength={NAME_LENGTH}
            value={plan.name ?? ""}
            onInput={(event) => put({ ...plan, name: event.currentTarget.value })}
          />
        )}
        {plan.kind === "bot" && (
          <select
            aria-label={t("levelOf", { seat })}
            value={level}
            onChange={(event) => put({ ...plan, bot: event.currentTarget.value })}
          >
            {catalogue.bots.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </select>
        )}
        {seats.length > 2 && (
          <IconButton
            icon="close"
            label={t("remove", { seat })}
            onClick={() => {
              removed.current = at;
              onChange(seats.filter((_, index) => index !== at));
            }}
          />
        )}
        {timed && (occupant ?? plan).kind !== "bot" && (
          <Switch
            label={t("exempt", { seat })}
            checked={!!(plan.exempt ?? occupant?.exempt)}
            onChange={(exempt) => put({ ...plan, exempt })}
          />
        )}
      </li>
    );
  }

  const uses = (kind: SeatPlan["kind"]) => seats.filter((seat) => seat.kind === kind);
  const levels = catalogue.bots.filter(({ id }) =>
    uses("bot").some(({ bot }) => (bot ?? catalogue.default_bot) === id),
  );
  const notes = [partners && t("partners"), ...levels.map(({ name, help }) => `${name}: ${help}`)];
  return (
    <>
      <fieldset>
        <legend>{t("players")}</legend>
        <ol class="plain" ref={list}>
          {seats.map(row)}
        </ol>
        {notes.map((note) => note && <small class="setup-note">{note}</small>)}
      </fieldset>
      {seats.length < MOST_SEATS && (
        <Button
          icon="plus"
          onClick={() =>
            onChange([
              ...seats,
              { kind: uses("friend").length ? "friend" : uses("here").length > 1 ? "here" : "bot" },
            ])
          }
        >
          {t("add")}
        </Button>
      )}
    </>
  );
}
