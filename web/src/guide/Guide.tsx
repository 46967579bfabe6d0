import { useEffect, useRef } from "preact/hooks";
import type { State } from "../api/types";
import { amendTicket, tickets } from "../room/tickets";
import { announce } from "../shell/announcer";
import { useStore } from "../shell/store";
import { Icon, IconButton } from "../ui/Icon";
import "./guide.css";
import { t } from "./strings";
import { type Topic, topicsOf } from "./topics";

/** The tips to show in a guided first round. Each is announced only the first time that it shows. */
export function useTips(state: State): Topic[] {
  const { room } = state;
  const guided = useStore(tickets)[room.id]?.guided && room.match === 0 && room.round?.number === 0;
  const tips = guided ? topicsOf(state) : [];
  const told = useRef(new Set<Topic>()).current;
  useEffect(() => {
    for (const topic of tips) {
      if (!told.has(topic)) announce(t(topic));
      told.add(topic);
    }
  }, [tips.join()]);
  return tips;
}

export function Guide({ room, tips }: { room: string; tips: Topic[] }) {
  return (
    <div class="guide" role="note" aria-label={t("title")}>
      <Icon name="bulb" />
      <div class="grow">
        {tips.map((topic) => (
          <p key={topic}>{t(topic)}</p>
        ))}
      </div>
      <IconButton icon="close" label={t("stop")} onClick={() => amendTicket(room, { guided: false })} />
    </div>
  );
}
