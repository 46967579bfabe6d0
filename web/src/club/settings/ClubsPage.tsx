import { useEffect, useState } from "preact/hooks";
import { hasOwnServer, isOnDevice } from "../../api/backend";
import { post } from "../../api/http";
import { navigate } from "../../shell/router";
import { useStore } from "../../shell/store";
import { Switch } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { idFor, newClubKeys } from "./backup";
import { ClubFields, type Settings } from "./ClubFields";
import { Form, Opener } from "../Frame";
import { fetchClub, keep, kept } from "../keys";
import { RestoreClub } from "./Moving";
import { USUAL } from "./RegulationFields";
import { t } from "../strings";

export function ClubsPage() {
  const known = Object.entries(useStore(kept)).filter(([, club]) => club?.name);
  const [settings, setSettings] = useState<Settings>({
    name: "",
    rules: { game: "cuban" },
    regulations: USUAL,
  });
  const [onDevice, setOnDevice] = useState(!hasOwnServer);
  // Chosen once, so that trying again after a lost answer makes no second club.
  const [{ random, secret }] = useState(newClubKeys);
  // A secret may have been replaced since its club was last opened here.
  useEffect(() => {
    for (const [id, club] of known) if (club?.secret && !isOnDevice(id)) fetchClub(id).catch(() => undefined);
  }, []);

  async function create() {
    const id = idFor(random, onDevice);
    await post("/api/clubs/{club}", { path: { club: id }, body: { ...settings, secret } });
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
              {club?.secret && !club.reader && (
                <small>{t(club.movedTo ? "oldCopy" : isOnDevice(id) ? "onThisDevice" : "organiser")}</small>
              )}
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
      <Opener label={t("restore")} icon="upload">
        {() => <RestoreClub />}
      </Opener>
    </Page>
  );
}
