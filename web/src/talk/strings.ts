import { defineStrings } from "../i18n";

export const t = defineStrings({
  talk: { en: "Say something", nb: "Si noe", es: "Decir algo" },
  short: { en: "Talk", nb: "Prat", es: "Hablar" },
  said: { en: "{name}: {phrase}", nb: "{name}: {phrase}", es: "{name}: {phrase}" },
  notToPartner: {
    en: "During a round only your opponents see it, so that nothing can be a signal.",
    nb: "Under runden er det bare motstanderne som ser det, så ingenting kan være et tegn.",
    es: "Durante la ronda solo lo ven los contrarios: el dominó lo inventó un mudo.",
  },
  muting: { en: "Mute", nb: "Demp", es: "Silenciar" },
  muteAll: { en: "Mute everyone", nb: "Demp alle", es: "Silenciar a todos" },
  mute: { en: "Mute {name}", nb: "Demp {name}", es: "Silenciar a {name}" },

  hello: { en: "Hi, all!", nb: "Heisann!", es: "¡Buenas!" },
  luck: { en: "Good luck!", nb: "Lykke til!", es: "¡Suerte!" },
  nice: { en: "Nicely done!", nb: "Den var fin!", es: "¡Qué jugada!" },
  ouch: { en: "Ouch!", nb: "Uff da!", es: "¡Ay, mi madre!" },
  take_that: { en: "There we go!", nb: "Der satt den!", es: "¡Ahí está!" },
  thanks: { en: "Thanks!", nb: "Takker!", es: "¡Gracias!" },
  moment: { en: "Back in a moment", nb: "Straks tilbake", es: "Ya vuelvo" },
  hurry: { en: "Any day now…", nb: "Blir det i dag?", es: "¡Es para hoy!" },
  good_game: { en: "Good game!", nb: "Takk for kampen!", es: "¡Buena partida!" },
  again: { en: "One more?", nb: "Tar vi en til?", es: "¿Echamos otra?" },
  laugh: { en: "Ha ha!", nb: "Ha ha!", es: "¡Ja, ja!" },
  wow: { en: "Wow!", nb: "Jøss!", es: "¡Vaya!" },
  applause: { en: "Bravo!", nb: "Bravo!", es: "¡Bravo!" },
  sweat: { en: "Phew!", nb: "Puh!", es: "¡Uf!" },
});
