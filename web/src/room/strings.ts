import { defineStrings } from "../i18n";

export const t = defineStrings({
  offline: {
    en: "No connection. Trying again…",
    nb: "Ingen forbindelse. Prøver igjen …",
    es: "Sin conexión. Reintentando…",
  },
  online: { en: "Connected again.", nb: "Tilkoblet igjen.", es: "Conectado de nuevo." },
  gone: { en: "There is no such table", nb: "Dette bordet finnes ikke", es: "Esta mesa no existe" },
  goneHelp: {
    en: "Check the link, or ask for a new one.",
    nb: "Sjekk lenken, eller be om en ny.",
    es: "Revisa el enlace o pide uno nuevo.",
  },
  change: { en: "Change game or seats", nb: "Endre spill eller plasser", es: "Cambiar juego o asientos" },
  save: { en: "Save", nb: "Lagre", es: "Guardar" },
  rules: { en: "How to play", nb: "Slik spiller du", es: "Cómo se juega" },
  invite: { en: "Invite friends", nb: "Inviter venner", es: "Invita a tus amigos" },
  invited: { en: "There is a seat for you", nb: "Det er en plass til deg", es: "Hay un asiento para ti" },
  players: { en: "Players", nb: "Spillere", es: "Jugadores" },
  seated: { en: "At the table: {names}.", nb: "Ved bordet: {names}.", es: "En la mesa: {names}." },
  startsWhenFull: {
    en: "Play starts when every seat is taken.",
    nb: "Spillet starter når alle plassene er tatt.",
    es: "Se empieza cuando estén todos los asientos ocupados.",
  },
  yourName: { en: "Your name", nb: "Navnet ditt", es: "Tu nombre" },
  nameOf: { en: "Name for seat {seat}", nb: "Navn på plass {seat}", es: "Nombre del asiento {seat}" },
  join: { en: "Take a seat", nb: "Ta plass", es: "Sentarse" },
  openSeat: { en: "Open seat", nb: "Ledig plass", es: "Asiento libre" },
  waiting: { en: "Waiting for a friend", nb: "Venter på en venn", es: "Esperando a un amigo" },
  away: { en: "Away", nb: "Borte", es: "Ausente" },
  standIn: { en: "The computer is standing in", nb: "Maskinen er vikar", es: "La máquina juega en su lugar" },
  handOver: { en: "Let the computer play", nb: "La maskinen spille", es: "Que juegue la máquina" },
  takeBack: { en: "Take my seat back", nb: "Ta plassen tilbake", es: "Recuperar mi asiento" },
  free: {
    en: "Free the seat of {name}",
    nb: "Frigjør plassen til {name}",
    es: "Liberar el asiento de {name}",
  },
  swap: {
    en: "Swap seat {seat} with the next",
    nb: "Bytt plass {seat} med den neste",
    es: "Cambiar el asiento {seat} por el siguiente",
  },
  exempt: { en: "No timer for {name}", nb: "Ingen tidsfrist for {name}", es: "Sin reloj para {name}" },
  watchers: { en: "{count} watching", nb: "{count} ser på", es: "{count} mirando" },
});
