import { defineStrings } from "../i18n";

export const t = defineStrings({
  wifi: {
    en: "Let phones on this Wi-Fi join",
    nb: "La mobiler på dette nettet bli med",
    es: "Dejar entrar a los móviles de este wifi",
  },
  qr: { en: "QR code of the link", nb: "QR-kode for lenken", es: "Código QR del enlace" },
  scan: {
    en: "Scan the code with a phone, or send the link.",
    nb: "Skann koden med mobilen, eller send lenken.",
    es: "Escanea el código con un móvil o envía el enlace.",
  },
  code: {
    en: "Or open {origin} and type",
    nb: "Eller åpne {origin} og skriv",
    es: "O abre {origin} y escribe",
  },
  portable: {
    en: "This link works on any computer where Double Nine is running.",
    nb: "Lenken virker på alle maskiner der Double Nine kjører.",
    es: "Este enlace sirve en cualquier ordenador donde esté abierto Double Nine.",
  },
  trouble: {
    en: "A phone cannot connect?",
    nb: "Får ikke mobilen kontakt?",
    es: "¿Un móvil no se conecta?",
  },
});
