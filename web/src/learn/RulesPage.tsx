import { useCatalogue } from "../api/catalogue";
import { api } from "../api/http";
import type { Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import type { PageProps } from "../shell/routes";
import { Page, Pending } from "../ui/Page";
import { Figure, Picture } from "./Figure";
import { t } from "./strings";
import "./learn.css";

export function RulesPage({ params: { game = "block" } }: PageProps) {
  const loaded = useLoad(
    () => api<Schemas["Lesson"]>(`/api/lessons/${encodeURIComponent(game)}`),
    [game, language()],
  );
  const lesson = loaded.error ? undefined : loaded.data;
  return (
    <Page title={lesson ? t("rulesOf", { game: lesson.title }) : t("rules")}>
      {lesson ? <Lesson {...lesson} /> : <Pending {...loaded} />}
      <OtherGames game={lesson?.game} />
    </Page>
  );
}

function Lesson({ game, summary, steps, options, whole_set }: Schemas["Lesson"]) {
  return (
    <>
      <div class="row">
        <p class="learn-summary">{summary}</p>
        <a class="button primary no-print" href={`/new?game=${game}`}>
          {t("play")}
        </a>
        <button type="button" class="button no-print" onClick={() => print()}>
          {t("print")}
        </button>
      </div>
      <ol class="learn-steps plain card">
        {steps.map(({ heading, text, figure }) => (
          <li key={heading}>
            <div>
              <h2>{heading}</h2>
              <p>{text}</p>
            </div>
            {figure && <Figure {...figure} />}
          </li>
        ))}
      </ol>
      <section class="learn-set card stack">
        <h2>{t("set")}</h2>
        <p>
          {whole_set.description}. {t("setHelp")}
        </p>
        <Picture {...whole_set} />
      </section>
      <details class="learn-options card no-print">
        <summary>{t("houseRules")}</summary>
        <dl>{options.map(HouseRule)}</dl>
      </details>
    </>
  );
}

function HouseRule({ label, help, choices, usual }: Schemas["LessonOption"]) {
  const value = usual === "true" || usual === "false" || usual === "none" ? t(usual) : usual;
  const others = choices.filter((choice) => choice !== usual);
  return (
    <div key={label}>
      <dt>{label}</dt>
      <dd>{help}</dd>
      <dd>{t("usual", { value })}</dd>
      {others.map((values) => (
        <dd key={values} class="muted">
          {t("or", { values })}
        </dd>
      ))}
    </div>
  );
}

function OtherGames({ game }: { game?: string }) {
  const games = useCatalogue().data?.games.filter(({ id }) => id !== game);
  return games ? (
    <nav class="stack no-print" aria-labelledby="other-games">
      <h2 id="other-games">{t("games")}</h2>
      <ul class="learn-games plain">
        {games.map(({ id, name, summary }) => (
          <li key={id}>
            <a class="card" href={`/rules/${id}`}>
              <b>{name}</b> <small>{summary}</small>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  ) : null;
}
