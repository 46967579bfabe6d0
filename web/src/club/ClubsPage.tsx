import { useState } from "preact/hooks";
import { hasOwnServer } from "../api/backend";
import { ID_PREFIX } from "../device/ids";
import { randomHex } from "../sheet/ids";
import { navigate } from "../shell/router";
import { useStore } from "../shell/store";
import { Switch } from "../ui/fields";
import { Page } from "../ui/Page";
import { ClubFields, type Settings } from "./ClubFields";
import { Form } from "./Frame";
import { callClub, keep, kept } from "./keys";
import { t } from "./strings";

export function ClubsPage() {
  const known = Object.entries(useStore(kept)).filter(([, club]) => club?.name);
  const [settings, setSettings] = useState<Settings>({
    name: "",
    rules: { game: "cuban" },
    tie_break: "points_for",
  });
  const [onDevice, setOnDevice] = useState(!hasOwnServer);
  // Chosen once, so that trying again after a lost answer makes no second club.
  const [[random, secret]] = useState(() => [randomHex(12), randomHex(16)] as const);

  async function create() {
    const id = onDevice ? ID_PREFIX + random.slice(ID_PREFIX.length) : random;
    await callClub(id, "", { body: { ...settings, secret } });
    keep(id, { name: settings.name, secret });
    navigate(`/club/${id}`);
  }

  return (
    <Page title={t("clubs")}>
      {known.length > 0 && (
        <section class="stack">
          <h2>{t("yourClubs")}</h2>
          {known.map(([id, club]) => (
            <a class="card row club-known" href={`/club/${id}`}>
              <b class="grow">{club?.name}</b>
              {club?.secret && <small>{t("organiser")}</small>}
            </a>
          ))}
        </section>
      )}
      <Form look="card" submit={t("create")} action={create}>
        <h2>{t("newClub")}</h2>
        <p class="muted">{t(hasOwnServer ? "newClubHelp" : "onDeviceHelp")}</p>
        <ClubFields value={settings} onChange={setSettings} />
        {hasOwnServer && (
          <Switch label={t("onDevice")} help={t("onDeviceHelp")} checked={onDevice} onChange={setOnDevice} />
        )}
      </Form>
    </Page>
  );
}
