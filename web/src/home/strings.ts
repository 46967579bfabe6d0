import { defineStrings } from "../i18n";

export const t = defineStrings({
  pitch: {
    en: "Dominoes with no ads, no account and a computer that never peeks.",
    nb: "Domino uten reklame og konto, mot en maskin som aldri kikker.",
    es: "Dominó sin anuncios ni cuentas, con una máquina que nunca espía.",
  },
  play: { en: "Play the computer", nb: "Spill mot maskinen", es: "Jugar contra la máquina" },
  guide: {
    en: "New here? Learn in one round",
    nb: "Ny i domino? Lær det på én runde",
    es: "¿Primera vez? Aprende en una ronda",
  },
  friends: { en: "Play with friends", nb: "Spill med venner", es: "Jugar con amigos" },
  friendsHelp: {
    en: "By a link, or round one device.",
    nb: "Med lenke, eller rundt én enhet.",
    es: "Por enlace o en un solo dispositivo.",
  },
  games: { en: "Set up a table", nb: "Sett opp et bord", es: "Preparar una mesa" },
  gamesHelp: {
    en: "Mexican Train, Cuban, Fives and more.",
    nb: "Meksikansk tog, kubansk og flere.",
    es: "Tren mexicano, cubano y más.",
  },
  sheet: { en: "Score sheet", nb: "Poengark", es: "Hoja de puntos" },
  sheetHelp: {
    en: "For a table with real tiles.",
    nb: "For et bord med ekte brikker.",
    es: "Para una mesa con fichas de verdad.",
  },
  rules: { en: "Rules", nb: "Regler", es: "Reglas" },
  rulesHelp: {
    en: "With pictures, ready to print.",
    nb: "Med bilder, klare til utskrift.",
    es: "Con dibujos, listas para imprimir.",
  },
  code: { en: "Table code", nb: "Bordkode", es: "Código de mesa" },
  join: { en: "Join", nb: "Bli med", es: "Entrar" },
  upload: { en: "Open a record", nb: "Åpne en kampfil", es: "Abrir un registro" },
  fair: { en: "Fair deals", nb: "Ærlig stokking", es: "Reparto limpio" },
  matches: { en: "Your matches", nb: "Kampene dine", es: "Tus partidas" },
  yourTurn: { en: "Your turn", nb: "Din tur", es: "Te toca" },
  waiting: { en: "Waiting for players", nb: "Venter på spillere", es: "Faltan jugadores" },
  over: { en: "Finished", nb: "Ferdig", es: "Terminada" },
  hide: { en: "Take {game} off this list", nb: "Fjern {game} fra listen", es: "Quitar {game} de la lista" },
  more: { en: "Show more", nb: "Vis flere", es: "Ver más" },
});
