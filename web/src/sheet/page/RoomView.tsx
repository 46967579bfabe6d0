import { useWakeLock } from "../../device/wakeLock";
import type { PageProps } from "../../shell/routes";
import { Icon, IconButton } from "../../ui/Icon";
import { Page, Pending, usePageHeading } from "../../ui/Page";
import { Name } from "./Name";
import { t } from "../strings";
import { ranking, type Sheet } from "../types";
import { useAnnouncements } from "./useAnnouncements";
import { useSheet } from "../log/useSheet";

/** The totals and nothing else, as large as the screen allows. */
export function RoomView({ params: { id = "" } }: PageProps) {
  const { sheet, error, offline } = useSheet(id);
  useWakeLock();
  useAnnouncements(sheet);
  if (sheet) return <Totals {...{ sheet, offline }} />;
  return (
    <Page title={t("across")} back={`/sheet/${id}`}>
      <Pending error={error} />
    </Page>
  );
}

function Totals({ sheet, offline }: { sheet: Sheet; offline: boolean }) {
  const sides = ranking(sheet);
  const names = sides.map(({ name }) => name);
  const count = sides.length;
  const leads = (total: number) => total === sides[0]?.total && sides.some((side) => side.total !== total);
  const style = {
    "--wide": count < 4 ? count : count < 5 ? 2 : count < 7 || count === 9 ? 3 : 4,
    "--tall": count < 5 ? 1 : 2,
    "--letters": Math.max(...names.map((name) => name.length)),
    "--digits": Math.max(2, ...sides.map(({ total }) => `${total}`.length)),
  };
  const news = [
    sheet.current && t("round", { number: sheet.current.number }),
    sheet.winners.length ? sheet.outlook : sheet.goal,
  ];
  if (sheet.questions.length) news.push(t("questions", { count: sheet.questions.length }));
  if (offline) news.push(t("offline"));
  const fill = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return (
    <main class="sheet-room felt" style={style}>
      <header>
        <a class="icon-button" href={`/sheet/${sheet.id}`} aria-label={t("toSheet")}>
          <Icon name="back" />
        </a>
        <h1 ref={usePageHeading(t("across"))} tabIndex={-1}>
          {news.filter(Boolean).join(" · ")}
        </h1>
        {document.fullscreenEnabled && (
          <IconButton icon="fit" label={t("fullScreen")} onClick={() => void fill().catch(() => undefined)} />
        )}
      </header>
      <ul class="plain" aria-label={t("totals")}>
        {/* Two sides keep their places, so that nobody has to read the names. */}
        {(count > 2 ? sides : [...sides].sort((one, other) => one.at - other.at)).map(
          ({ at, name, total, gone }) => (
            <li key={at} class={gone ? "gone" : leads(total) ? "leads" : ""}>
              <Name name={gone ? `${name} (${t("hasLeft")})` : name} among={names} /> <b>{total}</b>
            </li>
          ),
        )}
      </ul>
    </main>
  );
}
