import { defineStrings } from "../i18n";

export const t = defineStrings({
  table: {
    en: "The table, with {count} tile|The table, with {count} tiles",
    nb: "Bordet, med {count} brikke|Bordet, med {count} brikker",
    es: "La mesa, con {count} ficha|La mesa, con {count} fichas",
  },
  fit: { en: "Show the whole table", nb: "Vis hele bordet", es: "Ver toda la mesa" },
  mexican: { en: "Mexican", nb: "Meksikansk", es: "Mexicano" },
});
