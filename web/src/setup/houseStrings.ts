import { defineStrings } from "../i18n";

export const t = defineStrings({
  like: { en: "like {example}", nb: "f.eks. {example}", es: "p. ej. {example}" },
  broken: {
    en: "Not saved: {problem}",
    nb: "Ikke lagret: {problem}",
    es: "No se han guardado: {problem}",
  },
  replaceTitle: { en: "Replace “{name}”?", nb: "Erstatte «{name}»?", es: "¿Sustituir «{name}»?" },
  replaceHelp: {
    en: "Other rules are already saved under this name.",
    nb: "Andre regler er allerede lagret med dette navnet.",
    es: "Ya hay otras reglas guardadas con este nombre.",
  },
  replace: { en: "Replace them", nb: "Erstatt dem", es: "Sustituirlas" },
  keepOld: { en: "Keep the old ones", nb: "Behold de gamle", es: "Conservar las anteriores" },
  deleted: { en: "Deleted “{name}”.", nb: "Slettet «{name}».", es: "Se han borrado «{name}»." },
});
