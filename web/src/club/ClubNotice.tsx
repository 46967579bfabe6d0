/** For a table's sheet or room: its round's clock, and whether the game counts. */
import { useEffect, useState } from "preact/hooks";
import { get } from "../api/http";
import { openSocket } from "../api/socket";
import type { Schemas } from "../api/types";
import { defineStrings } from "../i18n";
import { stored } from "../shell/storage";
import { Clock } from "./Clock";

type Seen = Schemas["ClubTableStatus"] & { log: string; skew: number };

const t = defineStrings({
  received: {
    en: "The organiser has the result.",
    nb: "Arrangøren har fått resultatet.",
    es: "La organización ya tiene el resultado.",
  },
  overruled: {
    en: "The organiser has entered this table’s result, so what is played here does not count.",
    nb: "Arrangøren har ført inn bordets resultat, så det som spilles her, teller ikke.",
    es: "La organización ha anotado el resultado de esta mesa, así que lo que se juegue aquí no cuenta.",
  },
  night_over: {
    en: "The night has ended, so this game does not count. Ask the organiser.",
    nb: "Kvelden er avsluttet, så dette partiet teller ikke. Snakk med arrangøren.",
    es: "La velada ha terminado, así que esta partida no cuenta. Habla con la organización.",
  },
  void: {
    en: "The draw has changed, so this game does not count. Ask the organiser for a new link.",
    nb: "Trekningen er endret, så dette partiet teller ikke. Be arrangøren om ny lenke.",
    es: "El sorteo ha cambiado, así que esta partida no cuenta. Pide un enlace nuevo a la organización.",
  },
  club: { en: "To the club", nb: "Til klubben", es: "Ir al club" },
});

/** So that the clock still runs on a page that is reloaded without a connection. */
const last = stored<Seen | null>("club-table", 1, null);

export function ClubNotice({ club, log }: { club: string; log: string }) {
  const [seen, setSeen] = useState(last.get);
  useEffect(() => {
    let [version, fetched] = [0, 0];
    const socket = openSocket<{ type: string; version: number }>(`/api/clubs/${club}/socket`, {
      ping: { type: "ping" },
      onConnection() {},
      onFrame(frame) {
        if (frame.type === "news") version = frame.version;
        if (version === fetched) return;
        const asked = (fetched = version);
        get("/api/clubs/{club}/tables/{log}", { path: { club, log } }).then(
          (status) => {
            if (asked !== version) return;
            last.set({ ...status, log, skew: status.now - Date.now() / 1000 });
            setSeen(last.get());
          },
          // The answer to the next ping tries again.
          () => (fetched = 0),
        );
      },
    });
    return socket.close;
  }, [club, log]);
  if (seen?.log !== log) return null;
  const { status, ends_at, skew } = seen;
  if (status === "playing") return ends_at === null ? null : <Clock endsAt={ends_at - skew} />;
  return (
    <p class={`notice ${status === "received" ? "good" : "bad"}`} role="status">
      {t(status)} <a href={`/club/${club}`}>{t("club")}</a>
    </p>
  );
}
