import { useState } from "preact/hooks";
import { post } from "../api/http";
import { listed } from "../i18n";
import { folded } from "../sheet/ids";
import { toast } from "../shell/announcer";
import type { PageProps } from "../shell/routes";
import { FileButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { Confirm, Form, Frame } from "./Frame";
import { about } from "./keys";
import { Pairs } from "./Pairs";
import { t } from "./strings";
import type { Club } from "./types";
import { useClub } from "./useClub";

type Player = Club["players"][number];

/** So many of the longest names fit in one command. */
const AT_A_TIME = 50;

export function AddPlayers({ club }: { club: Club }) {
  const [text, setText] = useState("");
  const [run] = useAction();
  const read = async (body: Blob) =>
    (await post("/api/clubs/{club}/names", { ...about(club.id), body })).names;

  async function add() {
    const names = await read(new Blob([text]));
    let { players } = club;
    for (let at = 0; at < names.length; at += AT_A_TIME)
      ({ players } = await club.send({ type: "add", names: names.slice(at, at + AT_A_TIME) }));
    const all = [...club.players.filter(({ retired }) => !retired).map(({ name }) => name), ...names];
    const keys = all.map(folded);
    const twice = all.filter((name, at) => keys.indexOf(folded(name)) < at);
    const added = t("added", { count: players.length - club.players.length });
    toast(twice.length ? `${added} ${t("alreadyThere", { names: listed(twice.slice(0, 5)) })}` : added);
    setText("");
  }

  return (
    <Form look="card" submit={t("addPlayers")} action={add}>
      <label class="club-text">
        <b>{t("paste")}</b>
        <textarea required rows={6} value={text} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <FileButton
        onFile={(file) => run(async () => setText([text, ...(await read(file))].join("\n").trim()))}
      >
        {t("openFile")}
      </FileButton>
    </Form>
  );
}

function EditPlayer({ club, player, close }: { club: Club; player: Player; close: () => void }) {
  const [name, setName] = useState(player.name);
  const [retired, setRetired] = useState(player.retired);
  const save = () => club.send({ type: "player", player: player.id, name, retired }).then(close);
  return (
    <Dialog title={player.name} onClose={close}>
      <Form submit={t("save")} action={save}>
        <label class="club-text">
          <b>{t("name")}</b>
          <input
            required
            maxLength={60}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Switch label={t("retired")} help={t("retiredHelp")} checked={retired} onChange={setRetired} />
      </Form>
      <Confirm
        label={t("deletePlayer")}
        icon="trash"
        action={() => club.send({ type: "delete_player", player: player.id }).then(close)}
      />
    </Dialog>
  );
}

export function RosterPage({ params }: PageProps) {
  const [editing, setEditing] = useState<Player>();
  return (
    <Frame loaded={useClub(params.id ?? "")}>
      {(club) => (
        <div class="club-columns">
          <section class="card stack">
            <h2>
              {t("players")} ({club.players.filter(({ retired }) => !retired).length})
            </h2>
            <ul class="plain club-roster">
              {club.players.map((player) => (
                <li key={player.id}>
                  <a class="grow" href={`/club/${club.id}/players/${player.id}`}>
                    {player.name} {player.retired && <small>{t("retired")}</small>}
                  </a>
                  {club.organiser && (
                    <IconButton icon="pencil" label={t("edit", player)} onClick={() => setEditing(player)} />
                  )}
                </li>
              ))}
            </ul>
          </section>
          <div class="stack">
            {club.organiser && <AddPlayers club={club} />}
            <Pairs club={club} />
          </div>
          {editing && <EditPlayer club={club} player={editing} close={() => setEditing(undefined)} />}
        </div>
      )}
    </Frame>
  );
}
