import { defineStrings } from "../../i18n";

export const t = defineStrings({
  offline: { en: "Without a connection", nb: "Uten nett", es: "Sin conexión" },
  impossible: {
    en: "Here the app needs its server. It works offline only from an address that begins with https, and not in a private window.",
    nb: "Her trenger appen serveren sin. Den virker uten nett bare fra en adresse som begynner med https, og ikke i et privat vindu.",
    es: "Aquí la aplicación necesita su servidor. Solo funciona sin conexión desde una dirección que empiece por https, y no en una ventana privada.",
  },
  installed: {
    en: "The app is on your home screen.",
    nb: "Appen ligger på Hjem-skjermen.",
    es: "La aplicación está en tu pantalla de inicio.",
  },
  install: {
    en: "Add to the home screen",
    nb: "Legg til på Hjem-skjermen",
    es: "Añadir a la pantalla de inicio",
  },
  installHelp: {
    en: "To open it like any other app, choose “Add to Home screen” or “Install” in the browser's menu.",
    nb: "For å åpne den som en vanlig app velger du «Legg til på startskjermen» eller «Installer» i nettleserens meny.",
    es: "Para abrirla como cualquier aplicación, elige «Añadir a pantalla de inicio» o «Instalar» en el menú del navegador.",
  },
  installSafari: {
    en: "Tap Share, then “Add to Home Screen”, and open it once while you have a connection. Safari never erases that app's data. It starts empty: save a backup here, and restore it there.",
    nb: "Trykk på Del, så «Legg til på Hjem-skjerm», og åpne den én gang mens du har nett. Safari sletter aldri dataene i den appen. Den starter tom: lagre en sikkerhetskopi her, og hent den inn der.",
    es: "Toca Compartir, luego «Añadir a pantalla de inicio», y ábrela una vez con conexión. Safari nunca borra los datos de esa aplicación. Empieza vacía: guarda aquí una copia y restáurala allí.",
  },
  kept: {
    en: "The browser has promised to keep your matches and sheets, unless you clear its data.",
    nb: "Nettleseren har lovet å ta vare på kampene og poengarkene dine, så lenge du ikke sletter dataene.",
    es: "El navegador ha prometido conservar tus partidas y anotaciones, salvo que borres sus datos.",
  },
  backupHelp: {
    en: "One file holds this device's matches, sheets, seats and house rules. Restoring adds them to what is here. Whoever has the file can take your seats.",
    nb: "Én fil rommer kampene, poengarkene, plassene og husreglene på denne enheten. Å hente den inn legger dem til det som er her. Den som har filen, kan ta plassene dine.",
    es: "Un archivo guarda las partidas, anotaciones, asientos y reglas de la casa de este dispositivo. Al restaurarlo se suman a lo que ya hay. Quien tenga el archivo puede ocupar tus asientos.",
  },
  save: { en: "Save a backup", nb: "Lagre en sikkerhetskopi", es: "Guardar una copia" },
  restore: { en: "Restore a backup", nb: "Hent inn en sikkerhetskopi", es: "Restaurar una copia" },
  restored: {
    en: "One match or sheet was restored.|{count} matches and sheets were restored.",
    nb: "Én kamp eller ett poengark ble hentet inn.|{count} kamper og poengark ble hentet inn.",
    es: "Se restauró una partida o anotación.|Se restauraron {count} partidas y anotaciones.",
  },
  nothingNew: {
    en: "Restored. Its matches and sheets were all here already.",
    nb: "Hentet inn. Alle kampene og poengarkene i den var her fra før.",
    es: "Restaurada. Todas sus partidas y anotaciones ya estaban aquí.",
  },
  notBackup: {
    en: "That is not a backup of this app. One has a name like doublenine-2026-07-01.json.",
    nb: "Det er ikke en sikkerhetskopi av denne appen. En slik heter for eksempel doublenine-2026-07-01.json.",
    es: "Eso no es una copia de esta aplicación. Una copia tiene un nombre como doublenine-2026-07-01.json.",
  },
  clubBackup: {
    en: "That is a club's backup. Restore it on the page for clubs.",
    nb: "Det er en sikkerhetskopi av en klubb. Hent den inn på siden for klubber.",
    es: "Esa es la copia de un club. Restáurala en la página de clubes.",
  },
  putBack: {
    en: "Put back the match that was taken off the list|Put back the {count} matches that were taken off the list",
    nb: "Hent tilbake kampen som ble fjernet fra listen|Hent tilbake de {count} kampene som ble fjernet fra listen",
    es: "Recuperar la partida quitada de la lista|Recuperar las {count} partidas quitadas de la lista",
  },
  areBack: {
    en: "It is on the first page again.|They are on the first page again.",
    nb: "Den er på forsiden igjen.|De er på forsiden igjen.",
    es: "Vuelve a estar en la primera página.|Vuelven a estar en la primera página.",
  },
  licences: { en: "Licences", nb: "Lisenser", es: "Licencias" },
  damaged: {
    en: "The backup is damaged or cut short. Nothing was changed.",
    nb: "Sikkerhetskopien er skadet eller ufullstendig. Ingenting ble endret.",
    es: "La copia está dañada o incompleta. No se cambió nada.",
  },
  newer: {
    en: "The backup is from a newer version. Update the app, and try again.",
    nb: "Sikkerhetskopien er fra en nyere versjon. Oppdater appen, og prøv igjen.",
    es: "La copia es de una versión más nueva. Actualiza la aplicación e inténtalo de nuevo.",
  },
  tooLarge: {
    en: "A backup is at most {most} MB, and that file is larger.",
    nb: "En sikkerhetskopi er på høyst {most} MB, og den filen er større.",
    es: "Una copia ocupa como mucho {most} MB, y ese archivo es más grande.",
  },
  server: { en: "Friends far away", nb: "Venner langt unna", es: "Amigos que están lejos" },
  serverKept: { en: "Using {address}", nb: "Bruker {address}", es: "Se usará {address}" },
  forgetServer: { en: "Forget the server", nb: "Glem serveren", es: "Olvidar el servidor" },
});
