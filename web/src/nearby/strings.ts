import { defineStrings } from "../i18n";

export const t = defineStrings({
  join: { en: "Join a table nearby", nb: "Bli med ved bordet", es: "Unirse a una mesa cercana" },
  rejoin: { en: "Back to the table", nb: "Tilbake til bordet", es: "Volver a la mesa" },
  hostShows: {
    en: "1. A guest taps “Join a table nearby” and scans this.",
    nb: "1. En gjest trykker «Bli med ved bordet» og skanner denne.",
    es: "1. Un invitado toca «Unirse a una mesa cercana» y escanea esto.",
  },
  hostScans: {
    en: "2. Point this phone at the guest's code. Take one guest at a time.",
    nb: "2. Rett denne mobilen mot gjestens kode. Ta én gjest om gangen.",
    es: "2. Apunta este teléfono al código del invitado. Los invitados entran de uno en uno.",
  },
  guestScans: {
    en: "Point this phone at the host's code.",
    nb: "Rett denne mobilen mot vertens kode.",
    es: "Apunta este teléfono al código del anfitrión.",
  },
  guestShows: {
    en: "Now let the host scan this.",
    nb: "Nå lar du verten skanne denne.",
    es: "Ahora deja que el anfitrión escanee esto.",
  },
  seatKept: {
    en: "The host shows it with “Connect”, in the menu. Your seat and your tiles are kept.",
    nb: "Verten viser den med «Koble til» i menyen. Plassen og brikkene dine venter på deg.",
    es: "El anfitrión lo muestra con «Conectar», en el menú. Tu asiento y tus fichas te esperan.",
  },
  scanNewer: {
    en: "If the host shows a new code, scan that.",
    nb: "Viser verten en ny kode, skanner du den.",
    es: "Si el anfitrión muestra un código nuevo, escanéalo.",
  },
  sameNetwork: {
    en: "All the phones must be on the same Wi-Fi, or on one phone's hotspot. It needs no internet.",
    nb: "Alle mobilene må være på samme wifi, eller på delt nett fra én av dem. Dere trenger ikke internett.",
    es: "Todos los teléfonos deben estar en la misma wifi, o en el punto de acceso de uno de ellos. No hace falta internet.",
  },
  askHost: {
    en: "The others join by scanning the code on the host's phone.",
    nb: "De andre blir med ved å skanne koden på vertens mobil.",
    es: "Los demás se unen escaneando el código del teléfono del anfitrión.",
  },
  invitation: { en: "The host's code", nb: "Vertens kode", es: "Código del anfitrión" },
  reply: { en: "The guest's code", nb: "Gjestens kode", es: "Código del invitado" },
  camera: { en: "What the camera sees", nb: "Det kameraet ser", es: "Lo que ve la cámara" },
  allowCamera: {
    en: "Allow the camera, so that the phones can find each other.",
    nb: "Tillat kameraet, så mobilene kan finne hverandre.",
    es: "Permite la cámara, para que los teléfonos se encuentren.",
  },
  connecting: { en: "Connecting…", nb: "Kobler til …", es: "Conectando…" },
  admitted: {
    en: "One phone is in.|{count} phones are in.",
    nb: "Én mobil er med.|{count} mobiler er med.",
    es: "Ya entró un teléfono.|Ya entraron {count} teléfonos.",
  },
  asText: {
    en: "Copy the codes as text",
    nb: "Kopier kodene som tekst",
    es: "Copiar los códigos como texto",
  },
  sendThis: {
    en: "Send this to the other phone.",
    nb: "Send denne til den andre mobilen.",
    es: "Envía esto al otro teléfono.",
  },
  theirCode: { en: "The other phone's code", nb: "Koden fra den andre", es: "Código del otro teléfono" },
  useCode: { en: "Use it", nb: "Bruk den", es: "Usarlo" },
  onePhone: {
    en: "Pass one phone round",
    nb: "Send én mobil rundt",
    es: "Pasarse un solo teléfono",
  },

  away: {
    en: "{names} is not connected.|{names} are not connected.",
    nb: "{names} er ikke koblet til.",
    es: "{names} no tiene conexión.|{names} no tienen conexión.",
  },
  connect: { en: "Connect", nb: "Koble til", es: "Conectar" },
  down: {
    en: "The host's phone is out of reach. Trying again…",
    nb: "Får ikke kontakt med vertens mobil. Prøver igjen …",
    es: "No se alcanza el teléfono del anfitrión. Reintentando…",
  },
  ended: {
    en: "The host's app was closed. Your seat is kept.",
    nb: "Vertens app ble lukket. Plassen din venter på deg.",
    es: "Se cerró la aplicación del anfitrión. Tu asiento te espera.",
  },
  scanAgain: { en: "Scan again", nb: "Skann på nytt", es: "Volver a escanear" },
  notShared: {
    en: "Only the host's phone can do that.",
    nb: "Det kan bare gjøres på vertens mobil.",
    es: "Eso solo se puede hacer en el teléfono del anfitrión.",
  },

  cameraRefused: {
    en: "The app may not use the camera. Allow it in the browser's settings for this site, or copy the codes as text.",
    nb: "Appen får ikke bruke kameraet. Tillat det i nettleserens innstillinger for dette nettstedet, eller kopier kodene som tekst.",
    es: "La aplicación no tiene permiso para usar la cámara. Dáselo en los ajustes del navegador para este sitio, o copia los códigos como texto.",
  },
  noCamera: {
    en: "The camera would not start. Close other apps that use it, or copy the codes as text.",
    nb: "Kameraet ville ikke starte. Lukk andre apper som bruker det, eller kopier kodene som tekst.",
    es: "La cámara no se pudo encender. Cierra otras aplicaciones que la usen, o copia los códigos como texto.",
  },
  noNetwork: {
    en: "This phone is on no network. Join a Wi-Fi, or turn on a hotspot on one phone and join that.",
    nb: "Denne mobilen er ikke på noe nettverk. Koble til wifi, eller del nett fra én mobil og koble de andre til den.",
    es: "Este teléfono no está en ninguna red. Conéctalo a una wifi, o activa el punto de acceso de un teléfono y conecta los demás.",
  },
  noWebRtc: {
    en: "This browser will not connect to other phones. Open the app in another browser, or turn off Lockdown Mode for this site.",
    nb: "Denne nettleseren vil ikke koble seg til andre mobiler. Åpne appen i en annen nettleser, eller slå av sikringsmodus for dette nettstedet.",
    es: "Este navegador no se conecta a otros teléfonos. Abre la aplicación en otro navegador, o desactiva el modo de aislamiento para este sitio.",
  },
  otherNetwork: {
    en: "The two phones cannot reach each other. Put both on the same Wi-Fi, and scan again. A hotel's Wi-Fi may keep phones apart: use a hotspot instead.",
    nb: "De to mobilene får ikke kontakt. Koble begge til samme wifi, og skann på nytt. Wifi på hotell kan holde mobiler fra hverandre: del heller nett fra én mobil.",
    es: "Los dos teléfonos no se alcanzan. Conéctalos a la misma wifi y vuelve a escanear. La wifi de un hotel puede aislar los teléfonos: usa mejor un punto de acceso.",
  },
  notLetIn: {
    en: "Not connected yet. If the host has scanned this, check that you are on the same Wi-Fi, and scan the host's code again.",
    nb: "Ikke koblet til ennå. Har verten skannet denne, så sjekk at dere er på samme wifi, og skann vertens kode på nytt.",
    es: "Aún no hay conexión. Si el anfitrión ya escaneó esto, comprueba que están en la misma wifi y vuelve a escanear su código.",
  },
  stale: {
    en: "That guest scanned an earlier code. Let them scan this one, and then scan theirs again.",
    nb: "Den gjesten skannet en eldre kode. La gjesten skanne denne, og skann så gjestens kode på nytt.",
    es: "Ese invitado escaneó un código anterior. Que escanee este, y luego vuelve a escanear el suyo.",
  },
  otherVersion: {
    en: "The two phones have different versions of the app. Open its first page on both while you have internet, and tap Update.",
    nb: "De to mobilene har ulike versjoner av appen. Åpne forsiden på begge mens dere har internett, og trykk Oppdater.",
    es: "Los dos teléfonos tienen versiones distintas de la aplicación. Abre su primera página en ambos con internet y toca Actualizar.",
  },
  notACode: {
    en: "That is not a code for joining. Use the one that the other phone shows for this table or sheet.",
    nb: "Det er ikke en kode for å bli med. Bruk den som den andre mobilen viser for dette bordet eller poengarket.",
    es: "Ese no es un código para unirse. Usa el que muestra el otro teléfono para esta mesa o anotación.",
  },
  cutShort: {
    en: "Part of that code is missing. Copy all of it, and try again.",
    nb: "En del av koden mangler. Kopier hele, og prøv igjen.",
    es: "Falta una parte de ese código. Cópialo entero e inténtalo de nuevo.",
  },
  notAReply: {
    en: "That is a host's code. Only one phone hosts: the others tap “Join a table nearby” on the first page.",
    nb: "Det er koden til en vert. Bare én mobil er vert: de andre trykker «Bli med ved bordet» på forsiden.",
    es: "Ese es el código de un anfitrión. Solo un teléfono es el anfitrión: los demás tocan «Unirse a una mesa cercana» en la primera página.",
  },
  notAnInvitation: {
    en: "That is another guest's code. Scan the one on the host's phone.",
    nb: "Det er koden til en annen gjest. Skann den på vertens mobil.",
    es: "Ese es el código de otro invitado. Escanea el del teléfono del anfitrión.",
  },
  ownTable: {
    en: "This phone has its own copy of that table or sheet. Open it from the first page, or join from another browser.",
    nb: "Denne mobilen har sin egen utgave av det bordet eller poengarket. Åpne den fra forsiden, eller bli med fra en annen nettleser.",
    es: "Este teléfono tiene su propia copia de esa mesa o anotación. Ábrela desde la primera página, o únete desde otro navegador.",
  },
});
