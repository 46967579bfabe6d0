import { defineStrings } from "../i18n";

export const t = defineStrings({
  offline: {
    en: "No connection. Trying again…",
    nb: "Ingen forbindelse. Prøver igjen …",
    es: "Sin conexión. Reintentando…",
  },
  backToTable: { en: "Back to the table", nb: "Tilbake til bordet", es: "Volver a la mesa" },
  stillSeated: {
    en: "You still have your seat.",
    nb: "Du har fortsatt plassen din.",
    es: "Sigues en tu asiento.",
  },
  inPlay: { en: "A round is being played.", nb: "En runde er i gang.", es: "Hay una ronda en juego." },
  yourTurn: { en: "It is your turn.", nb: "Det er din tur.", es: "Te toca." },
  othersWait: {
    en: "The others are waiting for you.",
    nb: "De andre venter på deg.",
    es: "Los demás te esperan.",
  },
  wanted: {
    en: "Someone is asking for a seat.",
    nb: "Noen ber om en plass.",
    es: "Alguien pide un asiento.",
  },
  noCode: {
    en: "That is neither a table's code nor its link.",
    nb: "Det er verken koden eller lenken til et bord.",
    es: "Eso no es el código ni el enlace de una mesa.",
  },
});
