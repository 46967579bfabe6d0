import { useEffect, useState } from "preact/hooks";
import { SetupForm } from "../setup/SetupForm";
import { announce } from "../shell/announcer";
import type { PageProps } from "../shell/routes";
import { TableScreen } from "../table/TableScreen";
import { Page, Pending } from "../ui/Page";
import { Lobby } from "./Lobby";
import { betweenMatches } from "./people";
import "./room.css";
import { t } from "./strings";
import { type Session, useSession } from "./useSession";

function Reconfigure({ session, onDone }: { session: Session; onDone: () => void }) {
  const { room, send } = session;
  const seats = room.seats.map(({ name, exempt }, seat) => ({ kind: "keep" as const, seat, name, exempt }));
  return (
    <Page title={t("change")} back={onDone}>
      <SetupForm
        start={{ rules: room.game.rules, seats, settings: room.settings }}
        action={t("save")}
        onSubmit={async (plan) => {
          if (await send({ type: "configure", ...plan })) onDone();
        }}
      />
    </Page>
  );
}

export function RoomPage({ params }: PageProps) {
  const { session, connection } = useSession(params.room ?? "");
  const [changing, setChanging] = useState(false);
  const offline = connection === "offline";
  useEffect(() => {
    if (!offline) return;
    announce(t("offline"));
    return () => announce(t("online"));
  }, [offline]);

  if (connection === "gone") {
    return (
      <Page title={t("gone")}>
        <p>{t("goneHelp")}</p>
      </Page>
    );
  }
  if (!session) {
    return (
      <main>
        <Pending error={offline ? new Error(t("offline")) : undefined} />
      </main>
    );
  }
  if (changing && betweenMatches(session.room)) {
    return <Reconfigure session={session} onDone={() => setChanging(false)} />;
  }
  const Screen = session.room.phase === "lobby" ? Lobby : TableScreen;
  return <Screen session={session} onReconfigure={() => setChanging(true)} />;
}
