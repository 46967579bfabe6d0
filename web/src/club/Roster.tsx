import { useState } from "preact/hooks";
import { RosterPicker } from "../files/RosterPicker";
import { listed } from "../i18n";
import { folded } from "../sheet/ids";
import { toast } from "../shell/announcer";
import type { PageProps } from "../shell/routes";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { IconButton } from "../ui/Icon";
import { Confirm, Form, Frame, Opener } from "./Frame";
import { Pairs } from "./Pairs";
import { t } from "./strings";
import type { Club } from "./types";
import { useClub } from "./useClub";

type Player = Club["players"][number];

/** So many pairs of the longest names fit in one command. */
const AT_A_TIME = 25;

export function AddPlayers({ club }: { club: Club }) {
  async function add(entrants: string[][]) {
    let { players } = club;
    for (let at = 0; at < entrants.length; at += AT_A_TIME) {
      const some = entrants.slice(at, at + AT_A_TIME);
      const pairs = some.filter((names): names is [string, string] => names.length === 2);
      ({ players } = await club.send({ type: "add", names: some.flat(), pairs }));
    }
    const here = club.players.filter(({ retired }) => !retired).map(({ name }) => name);
    const all = [...here, ...entrants.flat()];
    const keys = all.map(folded);
    const twice = all.filter((name, at) => keys.indexOf(folded(name)) < at);
    const added = t("added", { count: players.length - club.players.length });
    toast(twice.length ? `${added} ${t("alreadyThere", { names: listed(twice.slice(0, 5)) })}` : added);
  }

  return <RosterPicker submit={t("addPlayers")} onAdd={add} />;
}

function Merge({ club, player, close }: { club: Club; player: Player; close: () => void }) {
  const [into, setInto] = useState("");
  const merge = () => club.send({ type: "merge_players", player: player.id, into }).then(close);
  return (
    <Form submit={t("mergeThem")} action={merge}>
      <label class="club-text">
        <b>{t("isReally", player)}</b>
        <select required value={into} onChange={(event) => setInto(event.currentTarget.value)}>
          <option value="" />
          {club.players.map(({ id, name }) => id !== player.id && <option value={id}>{name}</option>)}
        </select>
      </label>
      <p class="muted">{t("mergeHelp")}</p>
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
      <Opener label={t("merge")} icon="swap">
        {() => <Merge club={club} player={player} close={close} />}
      </Opener>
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
