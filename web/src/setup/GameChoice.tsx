import { useState } from "preact/hooks";
import type { Catalogue } from "../api/types";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { t } from "./strings";
import { USUAL_GAMES } from "./usualGames";

interface GameProps {
  games: Catalogue["games"];
  game?: string;
  onChange: (game: string) => void;
}

/** The usual four games, and the others on request. */
export function GameChoice({ games, game, onChange }: GameProps) {
  const [all, showAll] = useState(false);
  const usual = USUAL_GAMES.flatMap(({ id }) => games.filter((each) => each.id === id));
  const others = games.filter((each) => !usual.includes(each) && (all || each.id === game));
  return (
    <div class="setup-games">
      <Choice
        label={t("game")}
        look="cards"
        value={game}
        options={[...usual, ...others].map(({ id, name }) => [id, name])}
        onChange={(game) => game && onChange(game)}
      />
      <Button look="quiet" icon={all ? "minus" : "plus"} onClick={() => showAll(!all)}>
        {t(all ? "fewerGames" : "moreGames")}
      </Button>
    </div>
  );
}
