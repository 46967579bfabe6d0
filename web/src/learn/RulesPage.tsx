import { useCatalogue } from "../api/catalogue";
import { get, post } from "../api/http";
import type { HouseRules, Schemas } from "../api/types";
import { useLoad } from "../api/useLoad";
import { language } from "../i18n";
import { rulesFromQuery, rulesToQuery } from "../setup/plan";
import { navigate } from "../shell/router";
import type { PageProps } from "../shell/routes";
import { Page, Pending } from "../ui/Page";
import { Figure, Picture } from "./Figure";
import { t } from "./strings";
import "./learn.css";

type Taught = Schemas["Lesson"];

const lessonFor = (rules: HouseRules, players: number) => post("/api/lessons", { body: { rules, players } });

/** A game's usual rules, or the house rules that the query has, as in a link to the set-up form. */
export function RulesPage({ params: { game = "block" }, query }: PageProps) {
  const rules = { ...rulesFromQuery(query), game };
  const hasOwn = Object.keys(rules.options ?? {}).length > 0;
  const loaded = useLoad(
    () => lessonFor(rules, Number(query.get("players")) || 0),
    [game, `${query}`, language()],
  );
  const lesson = loaded.error ? undefined : loaded.data;
  const title = (hasOwn && rules.name) || lesson?.title;
  const play = `/new?${rulesToQuery({ ...rules, game: lesson?.game })}`;
  return (
    <Page title={title ? t("rulesOf", { game: title }) : t("rules")} back={query.has("back") ? goBack : "/"}>
      {lesson ? <Lesson {...lesson} onward={[play, t("play")]} /> : <Pending {...loaded} />}
      <OtherGames game={hasOwn ? undefined : lesson?.game} />
    </Page>
  );
}

function goBack() {
  if (history.length > 1) history.back();
  else navigate("/");
}

/** The rules of one table, with the way back to it. */
export function TableRulesPage({ params: { room = "" } }: PageProps) {
  const loaded = useLoad(async () => {
    const { game, seats } = (await get("/api/rooms/{room}", { path: { room } })).room;
    const lesson = await lessonFor({ game: game.id, options: game.values }, seats.length);
    return { ...lesson, title: game.rules.name || lesson.title };
  }, [room, language()]);
  const lesson = loaded.error ? undefined : loaded.data;
  return (
    <Page title={lesson ? t("rulesOf", { game: lesson.title }) : t("rules")} back={`/r/${room}`}>
      {lesson ? <Lesson {...lesson} onward={[`/r/${room}`, t("toTable")]} /> : <Pending {...loaded} />}
    </Page>
  );
}

function Lesson(props: Taught & { onward: [href: string, label: string] }) {
  const { summary, steps, options, changes, whole_set, onward } = props;
  return (
    <>
      <div class="row">
        <p class="learn-summary">{changes.length ? t("ownRules") : summary}</p>
        <a class="button primary no-print" href={onward[0]}>
          {onward[1]}
        </a>
        <button type="button" class="button no-print" onClick={() => print()}>
          {t("print")}
        </button>
      </div>
      {changes.length > 0 && (
        <section class="learn-changes card">
          <h2>{t("atThisTable")}</h2>
          <dl>
            {changes.map(({ label, value }) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
      <ol class="learn-steps plain card">
        {steps.map(({ heading, text, figure, is_house_rule }) => (
          <li key={heading}>
            <div>
              <h2>
                {heading} {is_house_rule && <small class="learn-own">{t("houseRule")}</small>}
              </h2>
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
  const catalogue = useCatalogue().data;
  const links = catalogue && [
    ...catalogue.games.filter(({ id }) => id !== game).map(({ id, name, summary }) => [id, name, summary]),
    ...catalogue.house_rules.map(({ rules, summary }) => [
      `${rules.game}?${rulesToQuery(rules)}`,
      rules.name,
      summary,
    ]),
  ];
  return links ? (
    <nav class="stack no-print" aria-labelledby="other-games">
      <h2 id="other-games">{t("games")}</h2>
      <ul class="learn-games plain">
        {links.map(([path, name, summary]) => (
          <li key={path}>
            <a class="card" href={`/rules/${path}`}>
              <b>{name}</b> <small>{summary}</small>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  ) : null;
}
