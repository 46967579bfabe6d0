import { type Language, language, LANGUAGES } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Choice, Switch } from "../ui/fields";
import { changeSettings, useSettings } from "./settings";
import { t } from "./strings";
import { hush, speak } from "./voice";

export function switchLarge(large: boolean): void {
  changeSettings({ large });
  // Safari lets a page speak only once it has spoken in answer to a tap.
  if (large) speak(t("largeOn"));
  else hush();
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { theme, large, spoken, numerals, sound } = useSettings();
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Switch label={t("large")} help={t("largeHelp")} checked={large} onChange={switchLarge} />
      {large && (
        <Switch label={t("spoken")} checked={spoken} onChange={(spoken) => changeSettings({ spoken })} />
      )}
      <Switch
        label={t("numerals")}
        help={t("numeralsHelp")}
        checked={numerals}
        onChange={(numerals) => changeSettings({ numerals })}
      />
      <Switch
        label={t("sound")}
        help={t("soundHelp")}
        checked={sound}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Choice
        label={t("theme")}
        value={theme}
        options={(["auto", "light", "dark"] as const).map((look) => [look, t(look)])}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={t("language")}
        value={language()}
        options={Object.entries(LANGUAGES).map(([code, name]) => [
          code as Language,
          <span lang={code}>{name}</span>,
        ])}
        onChange={(language) => changeSettings({ language })}
      />
    </Dialog>
  );
}
