import { useEffect } from "preact/hooks";
import { post } from "../api/http";
import { DeviceStatus } from "../device/DeviceStatus";
import { canHostNearby } from "../nearby/places";
import { goToTable } from "../room/find";
import { enterRoom } from "../room/tickets";
import { navigate } from "../shell/router";
import type { PageProps } from "../shell/routes";
import { useSettings } from "../shell/settings";
import { switchLarge } from "../shell/SettingsDialog";
import { t as shellText } from "../shell/strings";
import { SoundButton } from "../sound/SoundButton";
import { Button, FileButton } from "../ui/Button";
import { ToolButton } from "../ui/Icon";
import { PRODUCT, SettingsButton, usePageHeading } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { Continue, Matches } from "./Matches";
import { More } from "./More";
import { FURTHER, MAIN, Paths } from "./Paths";
import { QuickPlay } from "./QuickPlay";
import { ShareApp } from "./ShareApp";
import { StillLife } from "./StillLife";
import { t } from "./strings";
import "./home.css";

export function HomePage({ query }: PageProps) {
  const [run] = useAction();
  const { large } = useSettings();
  // The code was typed on a static site, which has sent the browser on to this server.
  const typed = query.get("code") ?? "";
  useEffect(() => {
    if (!typed) return;
    navigate("/", { replace: true });
    run(() => goToTable(typed));
  }, []);

  return (
    <main class="home">
      <div class="home-hero felt">
        <div class="home-tools">
          <ToolButton
            icon="letters"
            word={shellText("large")}
            pressed={large}
            onClick={() => switchLarge(!large)}
          />
          <SoundButton />
          <SettingsButton />
        </div>
        <div class="home-pitch">
          <h1 ref={usePageHeading(PRODUCT)} tabIndex={-1}>
            {PRODUCT}
          </h1>
          <p>{t("pitch")}</p>
          <StillLife />
        </div>
        <div class="home-start">
          <Continue />
          <QuickPlay />
        </div>
      </div>
      <div class="page stack">
        <DeviceStatus />
        <Paths paths={MAIN} look="main" />
        <div class="home-together">
          <form
            class="copy-field"
            onSubmit={(event) => {
              event.preventDefault();
              const code = String(new FormData(event.currentTarget).get("code"));
              run(() => goToTable(code));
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
          {canHostNearby() && (
            <Button icon="people" href="/nearby">
              {t("nearby")}
            </Button>
          )}
          <ShareApp />
        </div>
        <Matches />
        <Paths paths={FURTHER} look="further" />
        <More />
        <div class="home-foot">
          <FileButton
            look="quiet"
            onFile={(body) => run(async () => enterRoom(await post("/api/records", { body })))}
          >
            {t("upload")}
          </FileButton>
          <Button look="quiet" icon="list" href="/open">
            {t("openSheet")}
          </Button>
          <Button look="quiet" icon="shield" href="/fair">
            {t("fair")}
          </Button>
        </div>
      </div>
    </main>
  );
}
