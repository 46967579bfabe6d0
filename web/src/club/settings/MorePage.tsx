import { useState } from "preact/hooks";
import { isOnDevice } from "../../api/backend";
import { get, save } from "../../api/http";
import { useLoad } from "../../api/useLoad";
import { language } from "../../i18n";
import { invitationTo } from "../../invite/invitationTo";
import { Invite } from "../../invite/Invite";
import { randomHex } from "../../sheet/ids";
import { toast } from "../../shell/announcer";
import { linkTo } from "../../shell/router";
import type { PageProps } from "../../shell/routes";
import { useStore } from "../../shell/store";
import { Button } from "../../ui/Button";
import { CopyField } from "../../ui/CopyField";
import { Pending } from "../../ui/Page";
import { ClubFields, type Settings } from "./ClubFields";
import { Confirm, Form, Frame, Opener } from "../Frame";
import { about, keep, kept } from "../keys";
import { Moving } from "./Moving";
import { USUAL } from "./RegulationFields";
import { t } from "../strings";
import type { Club } from "../types";
import { useClub } from "../useClub";

const EXPORTS = ["results", "nights", "seasons", "pairs", "players"] as const;

/** Put together here: asking the server for a QR code would leave the secret in a proxy's log. */
function PrivateLink({ path }: { path: string }) {
  const loaded = useLoad(() => invitationTo("/"), []);
  if (!loaded.data) return <Pending {...loaded} />;
  return <CopyField value={loaded.data.origin ? loaded.data.origin + path : linkTo(path)} />;
}

function SecretLink({ club, reload }: { club: Club; reload: () => void }) {
  const secret = useStore(kept)[club.id]?.secret;

  async function replace() {
    const offered = randomHex(16);
    keep(club.id, { offered });
    await club.send({ type: "secret", secret: offered }).finally(reload);
  }

  return (
    <section class="card stack">
      <h2>{t("secretLink")}</h2>
      <p class="muted">{t("secretHelp")}</p>
      <div class="row">
        <Opener label={t("link")} title={t("secretLink")} icon="shield">
          {() => <PrivateLink path={`/club/${club.id}#key=${secret}`} />}
        </Opener>
        <Confirm label={t("replace")} icon="swap" warning={t("replaceAsk")} action={replace} />
      </div>
    </section>
  );
}

function NameAndRules({ club }: { club: Club }) {
  const { name, rules, regulations } = club;
  const [settings, setSettings] = useState<Settings>({
    name,
    rules,
    regulations: { ...USUAL, ...regulations },
  });
  const configure = () => club.send({ type: "configure", ...settings }).then(() => toast(t("saved")));
  return (
    <Form look="card" submit={t("save")} action={configure}>
      <h2>{t("nameAndRules")}</h2>
      <p class="muted">{t("rulesHelp")}</p>
      <ClubFields value={settings} onChange={setSettings} />
    </Form>
  );
}

function exportCsv(club: Club, what: (typeof EXPORTS)[number]) {
  const locale = navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? language();
  get("/api/clubs/{club}/csv", { ...about(club.id), query: { what, locale } })
    .then((file) => save(`${club.name} - ${t(what)}.csv`, file))
    .catch(toast);
}

export function MorePage({ params }: PageProps) {
  const loaded = useClub(params.id ?? "");
  return (
    <Frame loaded={loaded}>
      {(club) => (
        <div class="club-columns even">
          <div class="stack">
            {!isOnDevice(club.id) && (
              <>
                <section class="card stack">
                  <h2>{t("readersLink")}</h2>
                  <p class="muted">{t("readersHelp")}</p>
                  <Invite path={`/club/${club.id}`} />
                </section>
                {club.organiser && <SecretLink club={club} reload={loaded.retry} />}
              </>
            )}
            <Moving club={club} />
            <section class="card stack">
              <h2>{t("export")}</h2>
              <div class="row">
                {EXPORTS.filter((what) => what !== "pairs" || club.pairs.length).map((what) => (
                  <Button icon="download" onClick={() => exportCsv(club, what)}>
                    {t(what)}
                  </Button>
                ))}
              </div>
            </section>
          </div>
          {club.organiser && <NameAndRules club={club} />}
        </div>
      )}
    </Frame>
  );
}
