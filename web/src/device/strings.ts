import { defineStrings } from "../i18n";

/** What the first page and the notices say. The rest is in page/strings.ts, which loads later. */
export const t = defineStrings({
  ready: { en: "Works offline", nb: "Virker uten nett", es: "Funciona sin conexión" },
  downloading: {
    en: "Downloading, to work offline: {percent}%",
    nb: "Laster ned for bruk uten nett: {percent} %",
    es: "Descargando para usar sin conexión: {percent} %",
  },
  failed: {
    en: "Not yet ready for use without a connection",
    nb: "Ennå ikke klar til bruk uten nett",
    es: "Aún no está listo para usarse sin conexión",
  },
  unasked: {
    en: "Download for use offline ({size} MB)",
    nb: "Last ned til bruk uten nett ({size} MB)",
    es: "Descargar para usar sin conexión ({size} MB)",
  },
  thisDevice: { en: "This device", nb: "Denne mobilen", es: "Este dispositivo" },
  backup: { en: "Backup", nb: "Sikkerhetskopi", es: "Copia de seguridad" },
  waiting: { en: "A new version is ready.", nb: "En ny versjon er klar.", es: "Hay una versión nueva." },
  blocked: {
    en: "Close this app's other tabs, and then update.",
    nb: "Lukk de andre fanene med denne appen, og oppdater så.",
    es: "Cierra las otras pestañas de esta aplicación y luego actualiza.",
  },
  update: { en: "Update", nb: "Oppdater", es: "Actualizar" },
  week: {
    en: "Safari erases your matches and sheets after a week without a visit.",
    nb: "Safari sletter kampene og poengarkene dine etter en uke uten besøk.",
    es: "Safari borra tus partidas y anotaciones tras una semana sin visitas.",
  },
  space: {
    en: "This browser may erase your matches and sheets if it runs short of space.",
    nb: "Nettleseren kan slette kampene og poengarkene dine hvis den får lite plass.",
    es: "El navegador puede borrar tus partidas y anotaciones si le falta espacio.",
  },
  keepSafe: { en: "Keep them safe", nb: "Ta vare på dem", es: "Ponlas a salvo" },
  fetching: {
    en: "Downloading, this once: {percent}%",
    nb: "Laster ned, bare denne gangen: {percent} %",
    es: "Descargando, solo esta vez: {percent} %",
  },
  starting: { en: "Starting…", nb: "Starter …", es: "Iniciando…" },
  tapWaits: {
    en: "Starting. Your move is waiting…",
    nb: "Starter. Trekket ditt venter …",
    es: "Iniciando. Tu jugada está en espera…",
  },
  engineComing: {
    en: "The computer is getting ready to think…",
    nb: "Maskinen gjør seg klar til å tenke …",
    es: "La máquina se prepara para pensar…",
  },
  engineUnreachable: {
    en: "Hints and the stronger levels need a connection once, to finish downloading.",
    nb: "Hint og de sterkere nivåene trenger nett én gang, for å bli ferdig lastet ned.",
    es: "Las pistas y los niveles más fuertes necesitan conexión una vez, para terminar de descargarse.",
  },
  unreachable: {
    en: "The app has not finished downloading. Check the connection and try again.",
    nb: "Appen er ikke ferdig lastet ned. Sjekk forbindelsen og prøv igjen.",
    es: "La aplicación no ha terminado de descargarse. Revisa la conexión e inténtalo de nuevo.",
  },
  broken: {
    en: "The app could not start in this browser. Update the browser, or close other tabs and load the page again.",
    nb: "Appen kunne ikke starte i denne nettleseren. Oppdater nettleseren, eller lukk andre faner og last siden på nytt.",
    es: "La aplicación no pudo iniciarse en este navegador. Actualízalo, o cierra otras pestañas y vuelve a cargar la página.",
  },
  tooOld: {
    en: "This browser is too old to run the game by itself. That takes iOS 16.4, Chrome 112 or Firefox 121. You can still join a friend's table.",
    nb: "Denne nettleseren er for gammel til å kjøre spillet selv. Det krever iOS 16.4, Chrome 112 eller Firefox 121. Du kan fortsatt bli med ved en venns bord.",
    es: "Este navegador es demasiado antiguo para ejecutar el juego por sí solo. Hace falta iOS 16.4, Chrome 112 o Firefox 121. Aún puedes unirte a la mesa de un amigo.",
  },
  noWebAssembly: {
    en: "This browser has WebAssembly turned off, as in Lockdown Mode. Allow it for this site, or use another browser.",
    nb: "Denne nettleseren har slått av WebAssembly, som i sikringsmodus. Tillat det for dette nettstedet, eller bruk en annen nettleser.",
    es: "Este navegador tiene WebAssembly desactivado, como en el modo de aislamiento. Permítelo para este sitio o usa otro navegador.",
  },
  stopped: {
    en: "Something went wrong. What was saved is safe; try again.",
    nb: "Noe gikk galt. Det som er lagret, er trygt; prøv igjen.",
    es: "Algo falló. Lo guardado está a salvo; inténtalo de nuevo.",
  },
  full: {
    en: "This device is full, so nothing new is saved. Free some space.",
    nb: "Lagringsplassen er full, så ingenting nytt blir lagret. Frigjør litt plass.",
    es: "El dispositivo está lleno y no se guarda nada nuevo. Libera espacio.",
  },
  held: {
    en: "Saving is held up. Close this app's other tabs, or restart the browser.",
    nb: "Lagringen står fast. Lukk de andre fanene med appen, eller start nettleseren på nytt.",
    es: "El guardado está detenido. Cierra las otras pestañas de la aplicación o reinicia el navegador.",
  },
  lost: {
    en: "The browser has lost touch with its storage. What was saved is safe: close the browser, and open it again.",
    nb: "Nettleseren har mistet kontakten med lageret sitt. Det som er lagret, er trygt: lukk nettleseren, og åpne den igjen.",
    es: "El navegador perdió el contacto con su almacenamiento. Lo guardado está a salvo: cierra el navegador y vuelve a abrirlo.",
  },
  saveFile: { en: "Save", nb: "Lagre", es: "Guardar" },
  refused: {
    en: "This browser lets nothing be saved. Leave private browsing, or allow this site to keep data.",
    nb: "Nettleseren lar ingenting bli lagret. Gå ut av privat modus, eller la nettstedet lagre data.",
    es: "El navegador no deja guardar nada. Sal de la navegación privada o permite que el sitio guarde datos.",
  },
  hostAway: {
    en: "That is on another phone, which is not connected.",
    nb: "Det ligger på en annen mobil, som ikke er koblet til.",
    es: "Eso está en otro teléfono, que no está conectado.",
  },
  needsServer: { en: "This needs a server", nb: "Dette krever en server", es: "Esto necesita un servidor" },
  needsServerHelp: {
    en: "Phones that are far apart meet on a Double Nine server. If you or a friend run one, give its address. Phones in one room need none.",
    nb: "Mobiler som er langt fra hverandre, møtes på en Double Nine-server. Har du eller en venn en slik, skriver du adressen her. Mobiler i samme rom trenger ingen.",
    es: "Los teléfonos que están lejos se encuentran en un servidor de Double Nine. Si tú o un amigo tienen uno, escribe su dirección. Los que están en la misma sala no lo necesitan.",
  },
  address: { en: "The server's address", nb: "Serverens adresse", es: "Dirección del servidor" },
  use: { en: "Use it", nb: "Bruk den", es: "Usarlo" },
  badAddress: {
    en: "That is not an address. One looks like dominoes.example.org or 192.168.1.20:9999.",
    nb: "Det er ikke en adresse. En adresse ser ut som domino.example.org eller 192.168.1.20:9999.",
    es: "Eso no es una dirección. Una dirección es como domino.example.org o 192.168.1.20:9999.",
  },
});
