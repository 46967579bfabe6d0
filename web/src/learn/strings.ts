import { defineStrings } from "../i18n";

export const t = defineStrings({
  rules: { en: "How to play", nb: "Slik spiller du", es: "Cómo se juega" },
  rulesOf: { en: "How to play {game}", nb: "Slik spiller du {game}", es: "Cómo se juega: {game}" },
  print: { en: "Print", nb: "Skriv ut", es: "Imprimir" },
  play: { en: "Play it now", nb: "Spill nå", es: "Jugar ahora" },
  pips: {
    en: "{count} pip|{count} pips",
    nb: "{count} øye|{count} øyne",
    es: "{count} punto|{count} puntos",
  },
  out: { en: "No tiles left", nb: "Ingen brikker igjen", es: "Sin fichas" },
  set: { en: "The whole set", nb: "Hele settet", es: "Todas las fichas" },
  setHelp: {
    en: "Every pair of numbers appears once. A tile with the same number on both halves is a double.",
    nb: "Hvert tallpar finnes én gang. En brikke med samme tall på begge halvdelene er en dobbel.",
    es: "Cada par de números aparece una vez. La ficha con el mismo número en sus dos mitades es un doble.",
  },
  houseRules: { en: "House rules", nb: "Husregler", es: "Reglas de la casa" },
  usual: { en: "Usually: {value}", nb: "Vanligvis: {value}", es: "Lo habitual: {value}" },
  or: { en: "Or: {values}", nb: "Eller: {values}", es: "O bien: {values}" },
  true: { en: "yes", nb: "ja", es: "sí" },
  false: { en: "no", nb: "nei", es: "no" },
  none: { en: "none", nb: "ingen", es: "ninguno" },
  houseRule: { en: "House rule", nb: "Husregel", es: "Regla de la casa" },
  atThisTable: { en: "At this table", nb: "Ved dette bordet", es: "En esta mesa" },
  ownRules: {
    en: "The whole game, with the house rules worked in.",
    nb: "Hele spillet, med husreglene innarbeidet.",
    es: "El juego entero, con las reglas de la casa incluidas.",
  },
  toTable: { en: "Back to the table", nb: "Tilbake til bordet", es: "Volver a la mesa" },
  games: { en: "Other games", nb: "Andre spill", es: "Otros juegos" },
});
