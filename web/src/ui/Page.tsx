import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import "../shell/appearance";
import { SettingsDialog } from "../shell/SettingsDialog";
import { t } from "../shell/strings";
import { Icon, IconButton, ToolButton } from "./Icon";

export const PRODUCT = "Double Nine";

/** Names the tab, and puts the focus on the heading so that a screen reader starts there. */
export function usePageHeading(title: string) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === PRODUCT ? title : `${title} · ${PRODUCT}`;
  }, [title]);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function SettingsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ToolButton icon="settings" word={t("settings")} onClick={() => setOpen(true)} />
      {open && <SettingsDialog onClose={() => setOpen(false)} />}
    </>
  );
}

interface PageProps {
  title: string;
  /** Where the arrow leads, or what it does. */
  back?: string | (() => void);
  actions?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** The frame of every page but the table: the way back, the one h1, and the settings. */
export function Page({ title, back = "/", actions, wide, children }: PageProps) {
  return (
    <div class={wide ? "page wide" : "page"}>
      <header class="page-head">
        {typeof back === "string" ? (
          <a class="icon-button" href={back} aria-label={t(back === "/" ? "home" : "back")}>
            <Icon name="back" />
          </a>
        ) : (
          <IconButton icon="back" label={t("back")} onClick={back} />
        )}
        <h1 ref={usePageHeading(title)} tabIndex={-1}>
          {title}
        </h1>
        {actions}
        <SettingsButton />
      </header>
      <main class="stack">{children}</main>
    </div>
  );
}

/** What stands in for content that has not come: a wait, or the reason and a way to try again. */
export function Pending({ error, retry }: { error?: Error; retry?: () => void }) {
  if (!error) return <p class="pending muted">{t("loading")}</p>;
  return (
    <div class="notice bad row" role="alert">
      <span class="grow">{error.message}</span>
      {retry && (
        <button type="button" class="button" onClick={retry}>
          {t("retry")}
        </button>
      )}
    </div>
  );
}
