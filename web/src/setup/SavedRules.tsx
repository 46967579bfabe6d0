import { useState } from "preact/hooks";
import { api, download } from "../api/http";
import type { HouseRules } from "../api/types";
import { Invite } from "../invite/Invite";
import { toast } from "../shell/announcer";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { Button, FileButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { rulesToQuery } from "./plan";
import { t } from "./strings";

const shelf = stored<HouseRules[]>("house-rules", 1, []);
const without = (name?: string) => shelf.get().filter((saved) => saved.name !== name);

/** The house rules that this browser has saved, one tap each. */
export function SavedRulesPicker({
  current,
  onPick,
}: {
  current: HouseRules;
  onPick: (rules: HouseRules) => void;
}) {
  const saved = useStore(shelf);
  const unsaved = current.name && !saved.some(({ name }) => name === current.name);
  if (!saved.length && !unsaved) return null;
  return (
    <div class="row" role="group" aria-label={t("houseRules")}>
      <b>{t("houseRules")}:</b>
      {unsaved && <span>{current.name}</span>}
      {saved.map((rules) => (
        <Button
          key={rules.name}
          icon={rulesToQuery(rules) === rulesToQuery(current) ? "check" : undefined}
          onClick={() => onPick(rules)}
        >
          {rules.name}
        </Button>
      ))}
    </div>
  );
}

/** Saves the form's rules under a name, and shares them as a link or a TOML file. */
export function SavedRules({
  rules,
  onChange,
}: {
  rules: HouseRules;
  onChange: (rules: HouseRules) => void;
}) {
  const [sharing, setSharing] = useState(false);
  const [run] = useAction();
  const name = rules.name?.trim() ?? "";
  const isSaved = useStore(shelf).some((saved) => saved.name === name);
  const path = `/new?${rulesToQuery(rules)}`;
  return (
    <fieldset class="setup-saving">
      <legend>{t("keep")}</legend>
      <form
        class="copy-field"
        onSubmit={(event) => {
          event.preventDefault();
          shelf.set([...without(name), { ...rules, name }]);
          toast(t("saved", { name }));
        }}
      >
        <input
          required
          pattern=".*\S.*"
          maxLength={80}
          aria-label={t("rulesName")}
          placeholder={t("rulesName")}
          value={rules.name ?? ""}
          onInput={(event) => onChange({ ...rules, name: event.currentTarget.value })}
        />
        <button class="button">{t("save")}</button>
        {isSaved && (
          <IconButton icon="trash" label={t("forget", { name })} onClick={() => shelf.set(without(name))} />
        )}
      </form>
      <div class="row">
        <Button look="quiet" icon="link" onClick={() => setSharing(true)}>
          {t("share")}
        </Button>
        <Button
          look="quiet"
          icon="download"
          onClick={() =>
            run(() => download(`${name || rules.game}.toml`, "/api/house-rules/write", { body: rules }))
          }
        >
          {t("download")}
        </Button>
        <FileButton
          look="quiet"
          onFile={(body) =>
            run(async () => onChange(await api<HouseRules>("/api/house-rules/read", { body })))
          }
        >
          {t("upload")}
        </FileButton>
      </div>
      {sharing && (
        <Dialog title={t("share")} onClose={() => setSharing(false)}>
          <Invite path={path} portable />
        </Dialog>
      )}
    </fieldset>
  );
}
