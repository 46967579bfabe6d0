import { join } from "../room/joining";
import { NAME_LENGTH } from "../room/people";
import type { Session } from "../room/useSession";
import { changeSettings, settings } from "../shell/settings";
import { createStore, useStore } from "../shell/store";
import { useAction } from "../ui/useAction";
import { t } from "./strings";

/** What has been typed, which also goes with a seat that is picked from the list. */
const typed = createStore<string | null>(null);

export function sitDown(room: string, seat?: number): Promise<void> {
  const name = typed.get() ?? settings().name;
  changeSettings({ name });
  return join(room, name, seat);
}

/** Takes an open seat, for a visitor. */
export function JoinForm({ session: { room } }: { session: Session }) {
  const [run, busy] = useAction();
  return (
    <form
      class="copy-field join-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => sitDown(room.id));
      }}
    >
      <input
        aria-label={t("yourName")}
        placeholder={t("yourName")}
        value={useStore(typed) ?? settings().name}
        onInput={(event) => typed.set(event.currentTarget.value)}
        maxLength={NAME_LENGTH}
        autocomplete="nickname"
      />
      <button class="button primary" aria-busy={busy}>
        {t("join")}
      </button>
    </form>
  );
}
