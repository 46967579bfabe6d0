import { useState } from "preact/hooks";
import { useCatalogue } from "../../api/catalogue";
import { navigate } from "../../shell/router";
import { Dialog } from "../../ui/Dialog";
import { startNextMatch } from "../log/write";
import { clashIn, isByTeams, lineupOf, namesOf } from "../people/lineup";
import { usePeople } from "../people/people";
import { PlayersField } from "../people/PersonField";
import { useVerdict } from "../people/useVerdict";
import { t } from "../strings";
import type { Player, Sheet } from "../types";
import { type DialogProps, Form } from "./Form";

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
