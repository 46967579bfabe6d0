import { changeSettings, useSettings } from "../shell/settings";
import { t } from "../shell/strings";
import { ToolButton } from "../ui/Icon";

export function SoundButton() {
  const { sound } = useSettings();
  return (
    <ToolButton
      icon={sound ? "sound" : "mute"}
      word={t("sound")}
      pressed={sound}
      onClick={() => changeSettings({ sound: !sound })}
    />
  );
}
