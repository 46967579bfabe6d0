import { useEffect, useRef } from "preact/hooks";
import type { ComponentChildren } from "preact";
import type { Catalogue, Schemas } from "../api/types";
import { t } from "./strings";

/** Takes the focus, since the button that was tapped has just gone. */
function Asking({ title, children }: { title: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <section class="card stack" aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

export function WhichGame(props: { catalogue: Catalogue; onAnswer: (game: string) => void }) {
  return (
    <Asking title={t("whichGame")}>
      <div class="file-answers games">
        {props.catalogue.games.map(({ id, name }) => (
          <button type="button" onClick={() => props.onAnswer(id)}>
            {name}
          </button>
        ))}
      </div>
    </Asking>
  );
}

export function Question(props: { question: Schemas["FileQuestion"]; onAnswer: (value: string) => void }) {
  const { message, answers } = props.question;
  return (
    <Asking title={t("question")}>
      <p class="file-sentence">{/[.?]$/.test(message) ? message : `${message}.`}</p>
      <div class="file-answers">
        {answers.map(({ value, label, totals }) => (
          <button type="button" onClick={() => props.onAnswer(value)}>
            {label}
            {totals && <small>{totals}</small>}
          </button>
        ))}
      </div>
    </Asking>
  );
}
