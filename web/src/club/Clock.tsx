import { useEffect, useState } from "preact/hooks";
import { defineStrings } from "../i18n";
import "./clock.css";

const t = defineStrings({
  timeIsUp: {
    en: "Time is up: finish the round in play",
    nb: "Tiden er ute: spill ferdig runden",
    es: "Tiempo: terminad la mano en juego",
  },
});

/** The time that is left. `endsAt` is in seconds, by this device's clock. */
export function Clock({ endsAt }: { endsAt: number }) {
  const [, redraw] = useState({});
  const left = Math.ceil(endsAt - Date.now() / 1000);
  useEffect(() => {
    const timer = left > 0 ? setInterval(() => redraw({}), 1000) : undefined;
    return () => clearInterval(timer);
  }, [left > 0]);
  return left > 0 ? (
    <b class="club-clock" role="timer">
      {Math.floor(left / 60)}:{`${left % 60}`.padStart(2, "0")}
    </b>
  ) : (
    <b class="club-clock up" role="status">
      {t("timeIsUp")}
    </b>
  );
}
