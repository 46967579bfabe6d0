import { api } from "../api/http";
import type { Schemas, Ticket } from "../api/types";
import { enterRoom, openRoom } from "../room/tickets";
import { navigate } from "../shell/router";
import { settings } from "../shell/settings";
import { type Halves, TileShape } from "../tiles/Tile";
import { Button, FileButton } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { PRODUCT, SettingsButton, usePageHeading } from "../ui/Page";
import { useAction } from "../ui/useAction";
import "./home.css";
import { Matches } from "./Matches";
import { t } from "./strings";

/** A few tiles of a round of Block, forking at the 9-9: halves, middle and angle. */
const STILL_LIFE: [Halves, number, number, number][] = [
  [[1, 6], -350, 0, 0],
  [[6, 9], -150, 0, 0],
  [[9, 9], 0, 0, 90],
  [[9, 3], 50, -150, 0],
  [[9, 5], 50, 150, 0],
  [[3, 7], 250, -150, 0],
  [[5, 2], 250, 150, 0],
];

const PATHS = [
  ["/new?friends", "people", "friends"],
  ["/new", "settings", "games"],
  ["/sheet", "pencil", "sheet"],
  ["/rules", "book", "rules"],
] as const satisfies [string, IconName, string][];

export function HomePage() {
  const [run] = useAction();
  const play = () => openRoom({ seats: [{ kind: "here", name: settings().name }, { kind: "bot" }] });

  async function findRoom(code: string) {
    const { room } = await api<Schemas["FoundRoom"]>(`/api/codes/${encodeURIComponent(code.trim())}`);
    navigate(`/r/${room}`);
  }

  return (
    <main class="home">
      <div class="home-hero felt">
        <SettingsButton />
        <svg viewBox="-480 -270 880 540" aria-hidden="true">
          <g transform="rotate(-8)">
            {STILL_LIFE.map(([tile, x, y, angle], at) => (
              <g transform={`translate(${x} ${y})`}>
                <g class="home-tile" style={{ animationDelay: `${at * 70}ms` }}>
                  <TileShape tile={tile} angle={angle} />
                </g>
              </g>
            ))}
          </g>
        </svg>
        <div class="home-pitch">
          <h1 ref={usePageHeading(PRODUCT)} tabIndex={-1}>
            {PRODUCT}
          </h1>
          <p>{t("pitch")}</p>
          <Button look="gold big" icon="play" onClick={() => run(play)}>
            {t("play")}
          </Button>
          <a href="/guide">{t("guide")}</a>
        </div>
      </div>
      <div class="page stack">
        <Matches />
        <nav class="home-paths">
          {PATHS.map(([href, icon, name]) => (
            <a class="card" href={href}>
              <Icon name={icon} />
              <b>{t(name)}</b>
              <small>{t(`${name}Help`)}</small>
            </a>
          ))}
        </nav>
        <div class="home-more">
          <form
            class="copy-field"
            onSubmit={(event) => {
              event.preventDefault();
              const code = String(new FormData(event.currentTarget).get("code"));
              run(() => findRoom(code));
            }}
          >
            <input
              name="code"
              required
              aria-label={t("code")}
              placeholder={t("code")}
              autocapitalize="characters"
              autocomplete="off"
              spellcheck={false}
            />
            <button class="button">{t("join")}</button>
          </form>
          <FileButton
            look="quiet"
            onFile={(body) => run(async () => enterRoom(await api<Ticket>("/api/records", { body })))}
          >
            {t("upload")}
          </FileButton>
          <Button look="quiet" icon="shield" href="/fair">
            {t("fair")}
          </Button>
        </div>
      </div>
    </main>
  );
}
