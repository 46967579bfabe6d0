import { useEffect, useRef } from "preact/hooks";
import { Lobby } from "../lobby/Lobby";
import { Reconfigure } from "../lobby/Reconfigure";
import { t as lobbyText } from "../lobby/strings";
import { NearbyPage } from "../nearby/NearbyPage";
import { isGuestAt } from "../nearby/places";
import { betweenMatches } from "../room/people";
import { t as roomText } from "../room/strings";
import { useSession } from "../room/useSession";
import type { Plan } from "../setup/plan";
import { dropDraft, useDraft } from "../setup/useDraft";
import { announce, toast } from "../shell/announcer";
import type { PageProps } from "../shell/routes";
import { Page, Pending } from "../ui/Page";
import { t } from "./strings";
import { TableScreen } from "./TableScreen";

export function RoomPage({ params }: PageProps) {
  const { session, connection } = useSession(params.room ?? "");
  const [changing, setChanging] = useDraft("changing", () => false);
  const saving = useRef(false);
  const mayChange = session && session.you.host && betweenMatches(session.room);
  function stopChanging() {
    dropDraft("plan");
    setChanging(false);
  }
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
    const save = async (plan: Plan) => {
      saving.current = true;
      if (await session.send({ type: "configure", ...plan, seating: session.room.seating })) stopChanging();
      saving.current = false;
    };
    return <Reconfigure room={session.room} onSave={save} onCancel={stopChanging} />;
  }
  const Screen = session.room.phase === "lobby" ? Lobby : TableScreen;
  return <Screen session={session} onReconfigure={() => setChanging(true)} />;
}
