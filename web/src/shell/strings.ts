import { defineStrings } from "../i18n";

export const t = defineStrings({
  home: { en: "First page", nb: "Forsiden", es: "Inicio" },
  back: { en: "Back", nb: "Tilbake", es: "Volver" },
  close: { en: "Close", nb: "Lukk", es: "Cerrar" },
  loading: { en: "Loading…", nb: "Laster …", es: "Cargando…" },
  retry: { en: "Try again", nb: "Prøv igjen", es: "Reintentar" },
  notFound: { en: "There is no such page", nb: "Denne siden finnes ikke", es: "Esta página no existe" },
  crashed: {
    en: "This page could not be shown. Your matches are safe.",
    nb: "Siden kunne ikke vises. Kampene dine er trygge.",
    es: "No se pudo mostrar esta página. Tus partidas están a salvo.",
  },
  unreachable: {
    en: "The server does not answer. Check the connection and try again.",
    nb: "Serveren svarer ikke. Sjekk forbindelsen og prøv igjen.",
    es: "El servidor no responde. Revisa la conexión e inténtalo de nuevo.",
  },
  settings: { en: "Settings", nb: "Innstillinger", es: "Ajustes" },
  language: { en: "Language", nb: "Språk", es: "Idioma" },
  theme: { en: "Look", nb: "Utseende", es: "Aspecto" },
  auto: { en: "Automatic", nb: "Automatisk", es: "Automático" },
  light: { en: "Light", nb: "Lyst", es: "Claro" },
  dark: { en: "Dark", nb: "Mørkt", es: "Oscuro" },
  numerals: { en: "Large numerals", nb: "Store tall", es: "Números grandes" },
  numeralsHelp: {
    en: "Numbers in place of pips.",
    nb: "Tall i stedet for øyne.",
    es: "Cifras en vez de puntos.",
  },
  sound: { en: "Sound", nb: "Lyd", es: "Sonido" },
  soundHelp: {
    en: "Tiles click, and a chime marks your turn.",
    nb: "Brikkene klikker, og det plinger når det er din tur.",
    es: "Las fichas suenan y una campanilla avisa de tu turno.",
  },
  link: { en: "Link", nb: "Lenke", es: "Enlace" },
  copy: { en: "Copy", nb: "Kopier", es: "Copiar" },
  copied: { en: "Copied", nb: "Kopiert", es: "Copiado" },
});
