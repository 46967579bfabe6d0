import { useCatalogue } from "../../api/catalogue";
import type { HouseRules, Schemas } from "../../api/types";
import { OptionField } from "../../setup/OptionField";
import { SavedRulesPicker } from "../../setup/SavedRules";
import { Field } from "../../ui/fields";
import { Pending } from "../../ui/Page";
import { RegulationFields } from "./RegulationFields";
import { t } from "../strings";
import type { Regulations, State } from "../types";

export type Settings = Pick<State, "name" | "rules"> & { regulations: Regulations };

const IN_THE_OPEN = ["target", "partners"];

interface Props {
  value: Settings;
  onChange: (value: Settings) => void;
}

/** A club's name, rules and regulations. */
export function ClubFields({ value, onChange }: Props) {
  const catalogue = useCatalogue();
  if (!catalogue.data) return <Pending {...catalogue} />;
  const { rules } = value;
  const chosen = rules.options ?? {};
  const game = catalogue.data.games.find(({ id }) => id === rules.game);
  const pick = (picked: HouseRules) => onChange({ ...value, rules: picked });

  function ask(option: Schemas["OptionInfo"]) {
    return (
      <OptionField
        key={`${rules.game} ${option.key}`}
        option={option}
        chosen={chosen[option.key]}
        usual={option.default}
        onChange={(answer) => pick({ game: rules.game, options: { ...chosen, [option.key]: answer } })}
      />
    );
  }

  return (
    <>
      <label class="club-text">
        <b>{t("clubName")}</b>
        <input
          required
          maxLength={60}
          value={value.name}
          onInput={(event) => onChange({ ...value, name: event.currentTarget.value })}
        />
      </label>
      <Field label={t("game")} help={game?.summary}>
        <select value={rules.game} onChange={(event) => pick({ game: event.currentTarget.value })}>
          {catalogue.data.games.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      </Field>
      <SavedRulesPicker current={rules} onPick={pick} />
      {game?.options.filter(({ key }) => IN_THE_OPEN.includes(key)).map(ask)}
      <details>
        <summary>{t("regulations")}</summary>
        <RegulationFields
          value={value.regulations}
          partners={!!(chosen.partners ?? game?.options.find(({ key }) => key === "partners")?.default)}
          onChange={(regulations) => onChange({ ...value, regulations })}
        />
      </details>
      <details>
        <summary>{t("houseRules")}</summary>
        <div class="stack">{game?.options.filter(({ key }) => !IN_THE_OPEN.includes(key)).map(ask)}</div>
      </details>
    </>
  );
}
