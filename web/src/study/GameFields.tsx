import { useCatalogue } from "../api/catalogue";
import { OptionField } from "../setup/OptionField";
import { answering } from "../setup/plan";
import { SavedRulesPicker } from "../setup/SavedRules";
import { Field } from "../ui/fields";
import { t } from "./strings";
import type { Draft } from "./useDraft";

export interface DraftProps {
  draft: Draft;
  change: (edit: (draft: Draft) => Partial<Draft>) => void;
}

const MOST_ROUNDS = 19;

function useGames({ draft, change }: DraftProps) {
  const games = useCatalogue().data?.games ?? [];
  function pick(rules: Draft["rules"]) {
    const game = games.find(({ id }) => id === rules.game);
    const stays = !game || (draft.taps.length > 0 && game.players.includes(draft.players));
    change(() => ({ rules, players: stays ? draft.players : game.default_players }));
  }
  return { games, game: games.find(({ id }) => id === draft.rules.game), pick };
}

export function GameFields({ byRound, ...props }: DraftProps & { byRound: boolean }) {
  const { draft, change } = props;
  const { games, game, pick } = useGames(props);
  return (
    <div class="coach-pickers">
      <Field label={t("game")}>
        <select
          value={draft.rules.game}
          onChange={(event) => pick({ name: "", game: event.currentTarget.value, options: {} })}
        >
          {games.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      {game && game.players.length > 1 && (
        <Field label={t("players")}>
          <select
            value={draft.players}
            onChange={({ currentTarget: { value } }) => change(() => ({ players: +value }))}
          >
            {game.players.map((players) => (
              <option value={players}>{players}</option>
            ))}
          </select>
        </Field>
      )}
      {(byRound || draft.number > 0) && (
        <Field label={t("round")}>
          <select
            value={draft.number}
            onChange={({ currentTarget: { value } }) => change(() => ({ number: +value }))}
          >
            {Array.from({ length: MOST_ROUNDS }, (_, number) => (
              <option value={number}>{number + 1}</option>
            ))}
          </select>
        </Field>
      )}
    </div>
  );
}

export function HouseRuleFields(props: DraftProps) {
  const { rules } = props.draft;
  const { game, pick } = useGames(props);
  const chosen = rules.options ?? {};
  return (
    <details class="card">
      <summary>{t("houseRules")}</summary>
      <div class="stack">
        <SavedRulesPicker current={rules} onPick={pick} />
        {game?.options.map((option) => (
          <OptionField
            key={`${game.id} ${option.key}`}
            option={option}
            chosen={chosen[option.key]}
            usual={option.default}
            onChange={(value) =>
              props.change(() => ({ rules: { ...rules, options: answering(chosen, option, value) } }))
            }
          />
        ))}
      </div>
    </details>
  );
}
