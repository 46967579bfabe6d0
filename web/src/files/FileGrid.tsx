import { useState } from "preact/hooks";
import type { Schemas } from "../api/types";
import { Dialog } from "../ui/Dialog";
import { t } from "./strings";
import type { Preview } from "./types";

type Part = Schemas["FilePart"];

interface Props {
  preview: Preview;
  onAnswer: (key: string, value: string) => void;
}

const placeOf = (part: Part) => t(part.key.startsWith("line:") ? "line" : "column", part);

/** The file as it is written, with what each line and column was taken for. A tap changes that. */
export function FileGrid({ preview: { lines, columns }, onAnswer }: Props) {
  const [changing, setChanging] = useState<Part>();
  const heading = (part: Part) =>
    part.choices.length ? (
      <button
        type="button"
        class="file-role"
        data-role={part.role}
        aria-label={`${placeOf(part)}: ${t(`role_${part.role}`)}`}
        onClick={() => setChanging(part)}
      >
        <small>{part.number}</small> {t(`role_${part.role}`)}
      </button>
    ) : (
      <small>{t(`role_${part.role}`)}</small>
    );
  return (
    <section class="card stack" aria-label={t("asWritten")}>
      <h2>{t("asWritten")}</h2>
      {lines[0]?.choices.length ? <p class="muted">{t("tapToChange")}</p> : null}
      <div class="file-grid" tabIndex={0} role="group" aria-label={t("asWritten")}>
        <table>
          <thead>
            <tr>
              <td />
              {columns.map((column) => (
                <th scope="col">{heading(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.key}>
                <th scope="row">{heading(line)}</th>
                {line.role === "title" ? (
                  <td class="left-out file-title" colSpan={columns.length}>
                    {line.cells.join(" ")}
                  </td>
                ) : (
                  columns.map((column, at) => (
                    <td class={[line.role, column.role].includes("skip") ? "left-out" : ""}>
                      {line.cells[at]}
                    </td>
                  ))
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {changing && (
        <Dialog title={placeOf(changing)} onClose={() => setChanging(undefined)}>
          <div class="file-answers">
            {changing.choices.map((role) => (
              <button
                type="button"
                aria-pressed={role === changing.role}
                onClick={() => {
                  setChanging(undefined);
                  onAnswer(changing.key, role);
                }}
              >
                {t(`role_${role}`)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </section>
  );
}
