import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../shell/announcer";
import { ofSide, type Sheet, sideName } from "../types";

/** Says what changed, whoever changed it: the round just scored, the totals, and what comes next. */
export function useAnnouncements(sheet?: Sheet) {
  const before = useRef<Sheet>(undefined);
  useEffect(() => {
    if (!sheet || [...sheet.rounds, sheet.current].some((round) => round?.pending)) return;
    const old = before.current;
    before.current = sheet;
    if (!old) return;
    const isSame = sheet.match_id === old.match_id;
    const added = sheet.rounds.filter(
      ({ id, number, finished }) =>
        isSame &&
        finished &&
        number > old.earlier &&
        !old.rounds.some((was) => was.id === id && was.finished),
    );
    const movedOn = sheet.current?.number !== old.current?.number || !isSame;
    const totals = sheet.sides
      .map((side) => `${sideName(sheet, side)} ${ofSide(sheet.totals, side)}`)
      .join(", ");
    if (movedOn || `${sheet.totals}` !== `${old.totals}`) {
      announce(
        [...added.flatMap((round) => round.account), totals, movedOn && sheet.outlook]
          .filter(Boolean)
          .join(". "),
      );
    }
    const asked = sheet.questions.find(
      ({ message }) => !old.questions.some((was) => was.message === message),
    );
    if (asked) announce(asked.message);
  });
}
