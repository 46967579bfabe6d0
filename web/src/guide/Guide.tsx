import { useEffect, useRef, useState } from "preact/hooks";
import type { State } from "../api/types";
import { amendTicket, tickets } from "../room/tickets";
import { announce } from "../shell/announcer";
import { useStore } from "../shell/store";
import { Icon, IconButton } from "../ui/Icon";
import "./guide.css";
import { t } from "./strings";
import { type Topic, topicsOf } from "./topics";

const AT_A_TIME = 2;

/**
 * The tips to show in a guided first round. Each rule is told once, when it first comes up, and
 * stays until the player has moved and there is something new to tell.
 */
export function useTips(state: State): Topic[] {
  const { room, you } = state;
  const guided = useStore(tickets)[room.id]?.guided && room.match === 0 && room.round?.number === 0;
  const told = useRef(new Set<Topic>()).current;
  const [shown, show] = useState({ tips: [] as Topic[], stage: "" });
  useEffect(() => {
    if (!guided) return;
    const stage = `${you.hand.length} ${room.phase}`;
    const unread = stage === shown.stage ? shown.tips : [];
    const news = topicsOf(state)
      .filter((topic) => !told.has(topic))
      .slice(0, AT_A_TIME - unread.length);
    if (!news.length) return;
    for (const topic of news) {
      told.add(topic);
      announce(t(topic));
    }
    show({ tips: [...unread, ...news], stage });
  }, [room.step]);
  return guided ? shown.tips : [];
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
