import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Loaded } from "../api/useLoad";
import { here } from "../shell/router";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { Page, Pending } from "../ui/Page";
import { useAction } from "../ui/useAction";
import { keep, kept } from "./keys";
import { t } from "./strings";
import type { Club } from "./types";

const TABS = [
  ["", "night"],
  ["/season", "season"],
  ["/players", "players"],
  ["/more", "more"],
] as const;

interface FrameProps {
  loaded: Loaded<Club>;
  children: (club: Club) => ComponentChildren;
}

/** What the club's pages share: its name, the tabs, and the wait for it. */
export function Frame({ loaded, children }: FrameProps) {
  const club = loaded.data;
  return (
    <Page title={club?.name ?? t("clubs")} back="/club" wide>
      {club ? (
        <>
          <nav class="club-tabs no-print" aria-label={t("sections")}>
            {TABS.map(([path, name]) => {
              const href = `/club/${club.id}${path}`;
              return (
                <a href={href} aria-current={here().pathname === href ? "page" : undefined}>
                  {t(name)}
                </a>
              );
            })}
          </nav>
          <Offline club={club} />
          {!club.organiser && <NoLongerYours id={club.id} />}
          {children(club)}
        </>
      ) : (
        <Pending {...loaded} />
      )}
    </Page>
  );
}

function NoLongerYours({ id }: { id: string }) {
  const { secret, movedTo } = kept.get()[id] ?? {};
  if (!movedTo) return secret ? <p class="notice">{t("replaced")}</p> : null;
  return (
    <div class="notice row">
      <p class="grow">{t("moved")}</p>
      <Button look="primary" onClick={() => location.assign(movedTo)}>
        {t("goThere")}
      </Button>
      <Button onClick={() => keep(id, { movedTo: undefined })}>{t("useThisCopy")}</Button>
    </div>
  );
}

export function Offline({ club }: { club: Club }) {
  return club.online ? null : (
    <p class="notice bad club-offline no-print" role="status">
      {t("offline")}
    </p>
  );
}

interface OpenerProps {
  label: string;
  title?: string;
  icon?: IconName;
  look?: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button with the dialog that it opens. */
export function Opener({ label, title = label, icon, look, children }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button icon={icon} look={look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps {
  label: string;
  icon: IconName;
  /** Without one, it is done at once. */
  warning?: string;
  action: () => Promise<unknown>;
}

export function Confirm({ label, icon, warning, action }: ConfirmProps) {
  const [run] = useAction();
  if (!warning)
    return (
      <Button icon={icon} onClick={() => run(action)}>
        {label}
      </Button>
    );
  return (
    <Opener label={label} icon={icon}>
      {(close) => (
        <>
          <p>{warning}</p>
          <Button look="danger big" onClick={() => run(() => action().then(close))}>
            {label}
          </Button>
        </>
      )}
    </Opener>
  );
}

interface FormProps {
  submit: string;
  action: () => Promise<unknown>;
  look?: string;
  children: ComponentChildren;
}

/** Sends once however often it is tapped, and keeps what was typed if that fails. */
export function Form({ submit, action, look = "", children }: FormProps) {
  const [run, busy] = useAction();
  return (
    <form
      class={`stack ${look}`}
      onSubmit={(event) => {
        event.preventDefault();
        run(action);
      }}
    >
      {children}
      <button class="button primary big" aria-busy={busy}>
        {submit}
      </button>
    </form>
  );
}
