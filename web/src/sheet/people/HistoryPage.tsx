import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { toast } from "../../shell/announcer";
import { useStore } from "../../shell/store";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/fields";
import { Page, Pending } from "../../ui/Page";
import { Matches } from "./Matches";
import { merge, merges, useHistory } from "./people";
import { t } from "../strings";
import type { Person } from "../types";

type Standing = Schemas["SheetStanding"];

const COLUMNS = ["matches", "wins", "shutOuts", "timesShutOut", "pointsFor", "pointsAgainst"] as const;

const nameOf = ({ names }: { names: string[] }) => names.join(" & ");

export function HistoryPage() {
  const history = useHistory();
  const { data } = history;
  const [merging, setMerging] = useState(false);
  return (
    <Page title={t("history")} back="/sheet">
      {(!data || history.error) && <Pending {...history} />}
      {data && (
        <>
          <Careers title={t("players")} careers={data.players} standings={data.player_records} />
          <Careers title={t("pairs")} careers={data.pairs} standings={data.pair_records} />
          <p class="muted">{t(data.players.length + data.pairs.length ? "historyHelp" : "noHistory")}</p>
          {data.people.length > 0 && (
            <Button icon="people" onClick={() => setMerging(true)}>
              {t("merge")}
            </Button>
          )}
          <Matches title={t("matches")} matches={data.matches} />
          {merging && <Merge people={data.people} onClose={() => setMerging(false)} />}
        </>
      )}
    </Page>
  );
}

function Headings({ title, headings }: { title: string; headings: string[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">
          <span class="sr-only">{title}</span>
        </th>
        {headings.map((heading) => (
          <th scope="col">{heading}</th>
        ))}
      </tr>
    </thead>
  );
}

interface CareersProps {
  title: string;
  careers: Schemas["SheetCareer"][];
  standings: Standing[];
}

function Careers({ title, careers, standings }: CareersProps) {
  const [open, setOpen] = useState<string>();
  if (!careers.length) return null;
  const at = standings.findIndex(({ key }) => key === open);
  const [chosen, career] = [standings[at], careers[at]];
  return (
    <section class="sheet-careers card">
      <h2>{title}</h2>
      <div class="scroll-x">
        <table aria-label={title}>
          <Headings title={title} headings={COLUMNS.map((heading) => t(heading))} />
          <tbody>
            {standings.map(({ key, names, record }, row) => (
              <tr key={key}>
                <th scope="row">
                  <button type="button" onClick={() => setOpen(key)}>
                    {nameOf({ names })}
                  </button>
                </th>
                {[
                  record.played,
                  record.wins,
                  careers[row]?.shut_outs,
                  careers[row]?.times_shut_out,
                  record.points_for,
                  record.points_against,
                ].map((count) => (
                  <td>{count}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {chosen && career && (
        <Dialog title={nameOf(chosen)} onClose={() => setOpen(undefined)}>
          <p>
            {t("shutOuts")}: <b>{career.shut_outs}</b> · {t("timesShutOut")}: <b>{career.times_shut_out}</b>
          </p>
          <h3>{t("headToHead")}</h3>
          <div class="scroll-x" tabIndex={0} role="group" aria-label={nameOf(chosen)}>
            <table aria-label={t("headToHead")}>
              <Headings
                title={title}
                headings={[t("ahead"), t("behind"), t("pointsFor"), t("pointsAgainst")]}
              />
              <tbody>
                {standings.map((other) => {
                  const met = chosen.against[other.key];
                  return (
                    met && (
                      <tr>
                        <th scope="row">{nameOf(other)}</th>
                        {[met.wins, met.losses, met.points_for, met.points_against].map((count) => (
                          <td>{count}</td>
                        ))}
                      </tr>
                    )
                  );
                })}
              </tbody>
            </table>
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Merge({ people, onClose }: { people: Person[]; onClose: () => void }) {
  const merged = useStore(merges);
  const [chosen, setChosen] = useState(["", ""]);
  const [one, into] = chosen.map((wanted) => people.find(({ id }) => id === wanted));
  const sorted = [...people].sort((a, b) => a.name.localeCompare(b.name));

  function submit(event: Event) {
    event.preventDefault();
    if (!one || !into || one === into) return toast(t("sayTwo"));
    merge(one, into);
    onClose();
    toast(t("merged", { was: one.name, is: into.name }), { undo: () => merges.set(merged) });
  }

  return (
    <Dialog title={t("merge")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {[t("mergeWho"), t("mergeInto")].map((label, at) => (
          <Field label={label}>
            <select
              value={chosen[at]}
              onChange={(event) => setChosen(Object.assign([...chosen], { [at]: event.currentTarget.value }))}
            >
              <option value="">–</option>
              {sorted.map(({ id, name }) => (
                <option value={id ?? ""}>{name}</option>
              ))}
            </select>
          </Field>
        ))}
        <button class="button primary">{t("mergeThem")}</button>
      </form>
      {Object.entries(merged).map(
        ([id, each]) =>
          each && (
            <p class="row">
              <span class="grow">{t("merged", { was: each.was, is: each.is.name })}</span>
              <Button onClick={() => merges.set({ ...merged, [id]: undefined })}>{t("separate")}</Button>
            </p>
          ),
      )}
    </Dialog>
  );
}
