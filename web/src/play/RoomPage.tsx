import { useEffect, useRef } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { Reconfigure } from "../lobby/Reconfigure";
import { t as lobbyText } from "../lobby/strings";
import { NearbyDialog } from "../nearby/NearbyNotice";
import { NearbyPage } from "../nearby/NearbyPage";
import { isGuestAt } from "../nearby/places";
import { betweenMatches } from "../room/people";
import { t as roomText } from "../room/strings";
import { useSession } from "../room/useSession";
import type { Plan } from "../setup/plan";
import { announce, toast } from "../shell/announcer";
import { here, navigate } from "../shell/router";
import type { PageProps } from "../shell/routes";
import { Page, Pending } from "../ui/Page";
import { t } from "./strings";
import { TableScreen } from "./TableScreen";

/** The form for the game and the seats has an address of its own, so that Back leads to the table. */
function useChanging(query: URLSearchParams) {
  const changing = query.has("change");
  const left = useRef(false);
  left.current &&= changing;
  function start() {
    navigate(`${here().pathname}?change`);
    history.replaceState({ fromTable: true }, "");
  }
  function stop() {
    if (left.current || !here().searchParams.has("change")) return;
    left.current = true;
    if (history.state?.fromTable) history.back();
    else navigate(here().pathname, { replace: true });
  }
  return [changing, start, stop] as const;
}

export function RoomPage({ params, query }: PageProps) {
  const { session, connection } = useSession(params.room ?? "");
  const [changing, startChanging, stopChanging] = useChanging(query);
  const saving = useRef(false);
  const mayChange = session && session.you.host && betweenMatches(session.room);
  useEffect(() => {
    if (!changing || mayChange !== false) return;
    stopChanging();
    if (!saving.current) toast(t(session?.you.host ? "startedMeanwhile" : "hostIsBack"));
  }, [changing, mayChange]);

  // In the waiting room this is a standing notice.
  const standsIn = session?.you.seats.includes(session.room.deputy ?? -1) && session.room.phase !== "lobby";
  useEffect(() => void (standsIn && toast(lobbyText("inCharge"))), [standsIn]);

  const offline = connection === "offline";
  useEffect(() => {
    if (!offline) return;
    announce(roomText("offline"));
    return () => announce(t("online"));
  }, [offline]);

  if (connection === "gone") {
    return (
      <Page title={t("gone")}>
        <p>{t("goneHelp")}</p>
      </Page>
    );
  }
  if (!session && offline && isGuestAt(params.room ?? "")) return <NearbyPage again />;
  if (!session) {
    return (
      <main>
        <Pending error={offline ? new Error(roomText("offline")) : undefined} />
      </main>
    );
  }
  if (changing && mayChange) {
    const save = async ({ rules, seats, settings }: Plan) => {
      saving.current = true;
      if (await session.send({ type: "configure", rules, seats, settings, seating: session.room.seating }))
        stopChanging();
      saving.current = false;
    };
    return <Reconfigure room={session.room} onSave={save} onCancel={stopChanging} />;
  }
  const Screen = session.room.phase === "lobby" ? Lobby : TableScreen;
  return (
    <>
      <Screen session={session} onReconfigure={startChanging} />
      <NearbyDialog session={session} />
    </>
  );
}
