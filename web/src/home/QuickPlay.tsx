import { Face, Level, LEVELS } from "../faces/Face";
import { openRoom } from "../room/tickets";
import { USUAL_GAMES } from "../setup/usualGames";
import { changeSettings, useSettings } from "../shell/settings";
import { Button } from "../ui/Button";
import { Choice } from "../ui/fields";
import { useAction } from "../ui/useAction";
import { t } from "./strings";

/** Who fills the table besides the chosen opponent. They play at the same level. */
const COMPANY = ["Luna", "Otto"];

/** One tap starts a match. The opponent and the game beside the button are remembered. */
export function QuickPlay() {
  const [run] = useAction();
  const chosen = useSettings();
  const level = LEVELS.find(({ id }) => id === chosen.level) ?? LEVELS[1];
  const game = USUAL_GAMES.find(({ id }) => id === chosen.game) ?? USUAL_GAMES[0];

  function play() {
    const bots = [level.name, ...COMPANY].slice(0, game.players - 1);
    return openRoom({
      rules: { game: game.id },
      seats: [
        { kind: "here", name: chosen.name },
        ...bots.map((name) => ({ kind: "bot" as const, bot: level.id, name })),
      ],
    });
  }

  return (
    <div class="home-play">
      <div class="home-opponents">
        <Choice
          label={t("opponent")}
          value={level.id}
          options={LEVELS.map(({ id, name }) => [
            id,
            <>
              <Face name={name} mood={id === level.id ? "glad" : "calm"} />
              <b>{name}</b> <Level bot={id} />
            </>,
          ])}
          onChange={(level) => changeSettings({ level })}
        />
      </div>
      <Choice
        label={t("game")}
        value={game.id}
        options={USUAL_GAMES.map(({ id }) => [id, t(id)])}
        onChange={(game) => changeSettings({ game })}
      />
      <Button look="gold big" icon="play" onClick={() => run(play)}>
        {t("play")}
      </Button>
      <a href="/guide">{t("guide")}</a>
    </div>
  );
}
