import { useState } from "preact/hooks";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/fields";
import { useAction } from "../ui/useAction";
import { tidy } from "./hands";
import { HandsForm } from "./HandsForm";
import { NumberForm } from "./NumberForm";
import { t } from "./strings";
import { type Entry, NOBODY, type Question, type Round, type Send, type Sheet, sideName } from "./types";

/** What is being typed for the round with this key, and what the round held when that began. */
export interface Draft {
  key: number;
  was: Entry;
  entry: Entry;
}

export function draftOf({ key, entry }: Round): Draft {
  return { key, was: entry, entry };
}

/** Whether each game was last written as one number. */
const habits = stored<Record<string, boolean>>("sheetOneNumber", 1, {});

interface PadProps {
  sheet: Sheet;
  send: Send;
  draft: Draft;
  onDraft: (draft: Draft) => void;
  onDone: () => void;
}

/** Takes the end of one round, and puts the server's questions about it. */
export function Pad({ sheet, send, draft, onDraft, onDone }: PadProps) {
  const { needs, players, sides, current } = sheet;
  const { entry, was } = draft;
  const habit =
    useStore(habits)[sheet.game] ?? (!needs.pips_count || (players.length === 2 && sheet.partners));
  const written = entry.hands?.some(Boolean) ? false : entry.winner != null ? true : undefined;
  const [chosen, setChosen] = useState<boolean>();
  const oneNumber = needs.one_number && (chosen ?? written ?? habit);
  const [asked, setAsked] = useState<{ question: Question; draft: Draft; sure: boolean }>();
  const [run] = useAction();
  const live = [...sheet.rounds, current].find((round) => round?.key === draft.key);
  const others = (live?.entry.hands ?? []).map((hand, column) =>
    was.hands?.[column] || live?.finished ? "" : hand,
  );

  function submit(draft: Draft, sure = false) {
    setAsked(undefined);
    run(async () => {
      const entry = { ...draft.entry, hands: draft.entry.hands?.map(tidy) };
      const question = await send({ type: "write", round: draft.key, was: draft.was, entry, sure });
      if (question) setAsked({ question, draft, sure });
      else onDone();
    });
  }

  const form = {
    sheet,
    entry,
    onChange: (entry: Entry) => onDraft({ ...draft, entry }),
    onSave: (entry: Entry) => submit({ ...draft, entry }),
  };

  function answers({ question: { kind, choices }, draft, sure }: NonNullable<typeof asked>) {
    if (kind === "doubt") {
      return [
        <Button look="primary" onClick={() => setAsked(undefined)}>
          {t("correctIt")}
        </Button>,
        <Button onClick={() => submit(draft, true)}>{t("takeAnyway")}</Button>,
      ];
    }
    if (kind === "crossed") {
      return [
        live && (
          <p class="notice">{[live.entry.hands?.join(", "), ...live.account].filter(Boolean).join(". ")}</p>
        ),
        current && current.key !== draft.key && (
          <Button look="primary" onClick={() => submit({ key: current.key, was: {}, entry: draft.entry })}>
            {t("addAs", { number: current.number })}
          </Button>
        ),
        live && (
          <Button onClick={() => submit({ ...draft, was: rebased(live, draft) })}>{t("useMine")}</Button>
        ),
        <Button onClick={onDone}>{t("keepTheirs")}</Button>,
      ];
    }
    const name = (column: number) =>
      kind === "out" ? players[column] : sideName(sheet, sides[column] ?? []);
    return choices.map((column) => (
      <Button
        look="big"
        onClick={() => submit({ ...draft, entry: { ...draft.entry, [kind]: column } }, sure)}
      >
        {column === NOBODY ? t("nobody") : name(column)}
      </Button>
    ));
  }

  const bonuses = Object.entries(needs.bonuses);
  return (
    <div class="sheet-pad">
      {needs.one_number && (
        <div class="sheet-mode">
          <Choice
            label={t("how")}
            value={oneNumber}
            options={[
              [false, t("byHands")],
              [true, t(needs.pips_count ? "byNumber" : "byWinner")],
            ]}
            onChange={(way) => {
              setChosen(way);
              habits.set({ ...habits.get(), [sheet.game]: way });
            }}
          />
        </div>
      )}
      {bonuses.length > 0 && (
        <div class="sheet-mode">
          <Choice<string | null>
            label={t("bonus")}
            value={entry.bonus ?? null}
            options={[[null, t("noBonus")], ...bonuses]}
            onChange={(bonus) => form.onChange({ ...entry, bonus })}
          />
        </div>
      )}
      {oneNumber ? <NumberForm {...form} /> : <HandsForm {...form} others={others} />}
      {asked && (
        <Dialog
          title={t(asked.question.kind === "doubt" ? "doubt" : "question")}
          onClose={() => setAsked(undefined)}
        >
          <p>{asked.question.message}</p>
          {answers(asked)}
        </Dialog>
      )}
    </div>
  );
}

/** A `was` that lets the draft win. Hands that the draft leaves to others stay as they wrote them. */
function rebased({ entry: theirs }: Round, { entry: mine }: Draft): Entry {
  const whole = !mine.hands?.some(Boolean);
  return {
    ...theirs,
    hands: theirs.hands?.map((hand, column) => (whole || mine.hands?.[column] ? hand : "")),
  };
}
