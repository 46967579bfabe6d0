import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { language } from "../../i18n";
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

type Career = Schemas["SheetCareer"];

const COLUMNS = ["matches", "wins", "shutOuts", "timesShutOut", "averagePlace", "averageScore"] as const;

const decimal = (number: number) => number.toLocaleString(language(), { maximumFractionDigits: 1 });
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
          <Careers title={t("players")} careers={data.players} />
          <Careers title={t("pairs")} careers={data.pairs} />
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

interface TableProps {
  label: string;
  headings: string[];
  rows: ComponentChildren[][];
}

function Table({ label, headings, rows }: TableProps) {
  return (
    <div class="scroll-x" tabIndex={0} role="group" aria-label={label}>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">
              <span class="sr-only">{label}</span>
            </th>
            {headings.map((heading) => (
              <th scope="col">{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([first, ...cells]) => (
            <tr>
              <th scope="row">{first}</th>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Careers({ title, careers }: { title: string; careers: Career[] }) {
  const [open, setOpen] = useState<string>();
  if (!careers.length) return null;
  const chosen = careers.find(({ key }) => key === open);
  const rows = careers.map(({ games: [only, ...more], ...career }) => [
    <button type="button" onClick={() => setOpen(career.key)}>
      {nameOf(career)}
    </button>,
    ...[career.played, career.wins, career.shut_outs, career.times_shut_out, decimal(career.average_place)],
    // The scores of different games do not add up to anything.
    only && !more.length ? decimal(only.average_score) : "–",
  ]);
  return (
    <section class="sheet-careers card">
      <h2>{title}</h2>
      <Table label={title} headings={COLUMNS.map((heading) => t(heading))} rows={rows} />
      {chosen && <Record career={chosen} others={careers} onClose={() => setOpen(undefined)} />}
    </section>
  );
}

function Record({ career, others, onClose }: { career: Career; others: Career[]; onClose: () => void }) {
  const places = [...Array(Math.max(2, ...career.games.map(({ places }) => places.length))).keys()];
  return (
    <Dialog title={nameOf(career)} onClose={onClose}>
      <p>
        {t("shutOuts")}: <b>{career.shut_outs}</b> · {t("timesShutOut")}: <b>{career.times_shut_out}</b>
      </p>
      <h3>{t("places")}</h3>
      <Table
        label={t("places")}
        headings={[...places.map((at) => t("place", { number: at + 1 })), t("averageScore")]}
        rows={career.games.map((game) => [
          game.title,
          ...places.map((at) => game.places[at] ?? 0),
          decimal(game.average_score),
        ])}
      />
      <h3>{t("headToHead")}</h3>
      <Table
        label={t("headToHead")}
        headings={[t("ahead"), t("behind"), t("ownPoints"), t("theirPoints")]}
        rows={others.flatMap((other) => {
          const met = career.against[other.key];
          return met ? [[nameOf(other), met.ahead, met.behind, met.own_points, met.their_points]] : [];
        })}
      />
    </Dialog>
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
