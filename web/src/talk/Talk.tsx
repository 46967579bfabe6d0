import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ClientFrame, Room, State } from "../api/types";
import { useStore } from "../shell/store";
import { sidesAmong } from "../table/scene";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { muted, type Phrase, saying, speaker } from "./heard";
import { REACTIONS, Spoken } from "./Reaction";
import { t } from "./strings";
import "./talk.css";

const PHRASES: Phrase[] = [
  "hello",
  "luck",
  "nice",
  "ouch",
  "take_that",
  "thanks",
  "moment",
  "hurry",
  "good_game",
  "again",
];
const MARGIN = 6;

function Muting({ session: { room, you } }: { session: State }) {
  const { everyone, names } = useStore(muted);
  const others = room.seats.filter(({ kind }, seat) => kind !== "open" && !you.seats.includes(seat));
  return (
    <>
      <Switch
        label={t("muteAll")}
        checked={everyone}
        onChange={(everyone) => muted.set({ everyone, names })}
      />
      {!everyone &&
        others.map(({ name }) => (
          <Switch
            key={name}
            label={t("mute", { name })}
            checked={names.includes(name)}
            onChange={(mute) =>
              muted.set({
                everyone,
                names: mute ? [...names, name] : names.filter((each) => each !== name),
              })
            }
          />
        ))}
    </>
  );
}

/** Opens the phrases, and the switches that mute the others. A watcher gets only the switches. */
export function TalkButton({ session }: { session: State & { send: (frame: ClientFrame) => unknown } }) {
  const [open, setOpen] = useState(false);
  const { room, you, send } = session;
  const seat = you.seat ?? you.seats[0];
  const choices = (phrases: Phrase[], look: string) => (
    <div class={look}>
      {phrases.map((phrase) => (
        <button
          key={phrase}
          type="button"
          class="button"
          onClick={() => {
            setOpen(false);
            void send({ type: "say", seat: seat ?? 0, phrase });
          }}
        >
          <Spoken phrase={phrase} />
        </button>
      ))}
    </div>
  );
  const title = t(seat === undefined ? "muting" : "talk");
  return (
    <>
      <button type="button" class="tool" onClick={() => setOpen(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M6 4h12a3 3 0 013 3v7a3 3 0 01-3 3h-6l-5 4v-4H6a3 3 0 01-3-3V7a3 3 0 013-3M8 10.5h0m4 0h0m4 0h0" />
        </svg>
        <span>{t("short")}</span>
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          {seat !== undefined && (
            <>
              {choices(REACTIONS, "talk-reactions")}
              {choices(PHRASES, "talk-phrases")}
              {sidesAmong(room.seats).length < room.seats.length && room.phase === "playing" && (
                <small>{t("notToPartner")}</small>
              )}
            </>
          )}
          <Muting session={session} />
        </Dialog>
      )}
    </>
  );
}

/** What a seat is saying, in a bubble by whatever positioned element it is put in. */
export function Said({ room, seat }: { room: Room; seat: number }) {
  const said = useStore(saying)[speaker(room, seat)];
  const bubble = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = bubble.current;
    const beside = element?.offsetParent?.getBoundingClientRect();
    if (!element || !beside) return;
    // It opens towards the middle of the screen, and stays on it.
    const width = document.documentElement.clientWidth;
    const centred = beside.left + (beside.width - element.offsetWidth) / 2;
    const left = Math.max(MARGIN, Math.min(centred, width - MARGIN - element.offsetWidth));
    element.style.setProperty("--shift", `${left - centred}px`);
    element.classList.toggle("below", beside.bottom < innerHeight / 2);
  }, [said]);
  return said ? (
    <span key={said.phrase} ref={bubble} class="said" aria-hidden="true">
      <Spoken phrase={said.phrase} />
    </span>
  ) : null;
}
