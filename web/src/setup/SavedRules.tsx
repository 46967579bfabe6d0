import { useState } from "preact/hooks";
import { useCatalogue } from "../api/catalogue";
import { post, save } from "../api/http";
import type { HouseRules } from "../api/types";
import { Invite } from "../invite/Invite";
import { toast } from "../shell/announcer";
import { stored } from "../shell/storage";
import { useStore } from "../shell/store";
import { Button, FileButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { useAction } from "../ui/useAction";
import { t as say } from "./houseStrings";
import { rulesToQuery } from "./plan";
import { t } from "./strings";
import "./named.css";

const shelf = stored<HouseRules[]>("house-rules", 1, []);
const without = (name?: string) => shelf.get().filter((saved) => saved.name !== name);

const spelled = ({ game, options }: HouseRules) => `${game} ${Object.entries(options ?? {}).sort()}`;
const same = (one: HouseRules, other: HouseRules) => spelled(one) === spelled(other);

/** The well-known house rules of the chosen game, and all that this browser has saved, one tap each. */
export function SavedRulesPicker({
  current,
  onPick,
}: {
  current: HouseRules;
  onPick: (rules: HouseRules) => void;
}) {
  const saved = useStore(shelf);
  const named = useCatalogue().data?.house_rules ?? [];
  const known = named
    .map(({ rules }) => rules)
    .filter(({ game, name }) => game === current.game && !saved.some((own) => own.name === name));
  const offered = [...saved, ...known];
  const unsaved = current.name && !offered.some(({ name }) => name === current.name);
  const summary = named.find(({ rules }) => same(rules, current))?.summary;
  if (!offered.length && !unsaved) return null;
  return (
    <div class="row setup-named" role="group" aria-label={t("houseRules")}>
      <b>{t("houseRules")}:</b>
      {unsaved && <span>{current.name}</span>}
      {offered.map((rules) => (
        <Button
          key={rules.name}
          icon={same(rules, current) ? "check" : undefined}
          onClick={() => onPick(rules)}
        >
          {rules.name}
        </Button>
      ))}
      {summary && <small class="muted">{summary}</small>}
    </div>
  );
}

/** Saves the form's rules under a name, and shares them as a link or a TOML file. */
export function SavedRules({
  rules,
  problem,
  onChange,
}: {
  rules: HouseRules;
  /** Why the rules cannot work. They are not saved until they can. */
  problem?: string;
  onChange: (rules: HouseRules) => void;
}) {
  const [sharing, setSharing] = useState(false);
  const [run] = useAction();
  const name = rules.name?.trim() ?? "";
  const [replacing, setReplacing] = useState(false);
  const older = useStore(shelf).find((saved) => saved.name === name);
  function keep() {
    setReplacing(false);
    shelf.set([...without(name), { ...rules, name }]);
    toast(t("saved", { name }));
  }
  function forget(gone: HouseRules) {
    shelf.set(without(name));
    toast(say("deleted", { name }), { undo: () => shelf.set([...without(name), gone]) });
  }
  const path = `/new?${rulesToQuery(rules)}`;
  return (
    <fieldset class="setup-saving">
      <legend>{t("keep")}</legend>
      <form
        class="copy-field"
        onSubmit={(event) => {
          event.preventDefault();
          if (problem) toast(say("broken", { problem }));
          else if (older && !same(older, rules)) setReplacing(true);
          else keep();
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
        {older && <IconButton icon="trash" label={t("forget", { name })} onClick={() => forget(older)} />}
      </form>
      <div class="row">
        <Button look="quiet" icon="link" onClick={() => setSharing(true)}>
          {t("share")}
        </Button>
        <Button
          look="quiet"
          icon="download"
          onClick={() =>
            run(async () =>
              save(`${name || rules.game}.toml`, await post("/api/house-rules/write", { body: rules })),
            )
          }
        >
          {t("download")}
        </Button>
        <FileButton
          look="quiet"
          onFile={(body) => run(async () => onChange(await post("/api/house-rules/read", { body })))}
        >
          {t("upload")}
        </FileButton>
      </div>
      {replacing && (
        <Dialog title={say("replaceTitle", { name })} onClose={() => setReplacing(false)}>
          <p>{say("replaceHelp")}</p>
          <Button onClick={keep}>{say("replace")}</Button>
          <Button look="primary" onClick={() => setReplacing(false)}>
            {say("keepOld")}
          </Button>
        </Dialog>
      )}
      {sharing && (
        <Dialog title={t("share")} onClose={() => setSharing(false)}>
          <Invite path={path} portable />
        </Dialog>
      )}
    </fieldset>
  );
}
