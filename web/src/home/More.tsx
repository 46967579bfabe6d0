import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { USUAL_GAMES } from "../setup/usualGames";
import { Button } from "../ui/Button";
import { Pending } from "../ui/Page";
import { t } from "./strings";

function Rarer() {
  const catalogue = useCatalogue();
  if (!catalogue.data) return <Pending {...catalogue} />;
  const { games } = catalogue.data;
  const set = games[0]?.options.find(({ key }) => key === "set");
  return (
    <div class="stack">
      <ul class="plain">
        {games
          .filter((game) => !USUAL_GAMES.some(({ id }) => id === game.id))
          .map(({ id, name, summary }) => (
            <li key={id}>
              <a href={`/new?game=${id}`}>
                <b>{name}</b> <small>{summary}</small>
              </a>
            </li>
          ))}
      </ul>
      <div class="row" role="group" aria-label={t("sets")}>
        {set?.choices
          .filter(({ value }) => value !== set.default)
          .map(({ value }) => (
            <Button href={`/new?rule.set=${value}`}>{t("set", { top: `${value}` })}</Button>
          ))}
      </div>
    </div>
  );
}

/** The rarer games and sets, fetched only when someone asks for them. */
export function More() {
  const [open, setOpen] = useState(false);
  return (
    <details class="home-more card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("moreGames")}</summary>
      {open && <Rarer />}
    </details>
  );
}
