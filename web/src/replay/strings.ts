import { defineStrings } from "../i18n";

export const t = defineStrings({
  title: { en: "Round {number}", nb: "Runde {number}", es: "Ronda {number}" },
  dealt: {
    en: "The hands as they were dealt.",
    nb: "Hendene slik de ble delt ut.",
    es: "Las manos tal como se repartieron.",
  },
  move: { en: "Move", nb: "Trekk", es: "Jugada" },
  first: { en: "To the start", nb: "Til starten", es: "Al principio" },
  previous: { en: "Previous move", nb: "Forrige trekk", es: "Jugada anterior" },
  next: { en: "Next move", nb: "Neste trekk", es: "Jugada siguiente" },
  last: { en: "To the end", nb: "Til slutten", es: "Al final" },
  study: { en: "Analysis board", nb: "Analysebrett", es: "Tablero de análisis" },
  review: { en: "Review", nb: "Analyse", es: "Análisis" },
});
