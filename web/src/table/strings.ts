import { defineStrings } from "../i18n";

export const t = defineStrings({
  players: { en: "Players", nb: "Spillere", es: "Jugadores" },
  us: { en: "Us", nb: "Vi", es: "Nos." },
  them: { en: "Them", nb: "De", es: "Ellos" },
  partner: { en: "Partner", nb: "Makker", es: "Pareja" },
  pass: { en: "Pass", nb: "Pass", es: "Paso" },
  drew: { en: "Draws", nb: "Trekker", es: "Roba" },
  tiles: {
    en: "{count} tile|{count} tiles",
    nb: "{count} brikke|{count} brikker",
    es: "{count} ficha|{count} fichas",
  },
  points: { en: "{count} pt|{count} pts", nb: "{count} p", es: "{count} pto|{count} pts" },
  no: { en: "No", nb: "Ikke", es: "Sin" },
  lacks: { en: "Passed on {numbers}", nb: "Har meldt pass på {numbers}", es: "Pasó a {numbers}" },
  boneyard: { en: "Boneyard: {count}", nb: "Igjen å trekke: {count}", es: "Pozo: {count}" },
  boneyardWord: { en: "Boneyard", nb: "Bunken", es: "Pozo" },
  count: { en: "Ends", nb: "Ender", es: "Extremos" },
  needs: { en: "needs {count} more", nb: "mangler {count}", es: "falta {count}|faltan {count}" },
  closed: { en: "Closed", nb: "Stengt", es: "Cerrado" },
  marked: { en: "Open to all", nb: "Åpent for alle", es: "Abierto a todos" },
  wholeTrains: { en: "Show the trains in full", nb: "Vis hele togene", es: "Ver los trenes enteros" },
  wholeWord: { en: "In full", nb: "Hele", es: "Enteros" },
  notThere: {
    en: "{tile} cannot go there.",
    nb: "{tile} kan ikke legges der.",
    es: "El {tile} no puede ir ahí.",
  },
  away: { en: "Away", nb: "Borte", es: "Ausente" },
});
