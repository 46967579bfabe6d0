import { defineStrings } from "../i18n";

export const t = defineStrings({
  title: { en: "Fair deals", nb: "Ærlig stokking", es: "Reparto limpio" },
  intro: {
    en: "Nobody can choose your tiles, not even the server. Your browser checks that after every round.",
    nb: "Ingen kan velge brikkene dine, heller ikke serveren. Nettleseren din sjekker det etter hver runde.",
    es: "Nadie puede elegir tus fichas, ni siquiera el servidor. Tu navegador lo comprueba tras cada ronda.",
  },
  step1: {
    en: "Before the deal, the server picks a secret and shows its fingerprint (SHA-256). It cannot change the secret after that.",
    nb: "Før utdelingen velger serveren en hemmelighet og viser fingeravtrykket av den (SHA-256). Etter det kan den ikke byttes.",
    es: "Antes de repartir, el servidor elige un secreto y muestra su huella (SHA-256). Ya no puede cambiarlo.",
  },
  step2: {
    en: "Each player's browser then adds a random number, like cutting a pack of cards.",
    nb: "Så legger hver spillers nettleser til et tilfeldig tall, som når man tar av en kortstokk.",
    es: "Luego el navegador de cada jugador añade un número al azar, como al cortar una baraja.",
  },
  step3: {
    en: "The shuffle follows from the secret and those numbers alone.",
    nb: "Stokkingen følger av hemmeligheten og disse tallene alene.",
    es: "El reparto sale solo del secreto y de esos números.",
  },
  step4: {
    en: "After the round the secret is shown. Your browser shuffles again, and says “checked” only if it saw the fingerprint first, its own number was used, and you got that very hand.",
    nb: "Etter runden vises hemmeligheten. Nettleseren stokker på nytt, og sier «sjekket» bare hvis den så fingeravtrykket først, dens eget tall ble brukt, og du fikk akkurat den hånden.",
    es: "Tras la ronda se muestra el secreto. Tu navegador baraja de nuevo y dice «comprobado» solo si vio antes la huella, se usó su número y recibiste justo esa mano.",
  },
  bots: {
    en: "The computer players get only what a person in their seat would see.",
    nb: "Maskinspillerne får bare vite det et menneske på samme plass ville sett.",
    es: "La máquina solo recibe lo que vería una persona en su asiento.",
  },
  limits: {
    en: "The check covers every tile dealt or drawn. It cannot show that whoever runs the server does not look at them, or has not altered this page.",
    nb: "Sjekken gjelder alle brikker som deles ut eller trekkes. Den kan ikke vise at den som driver serveren, lar være å se på dem eller endre denne siden.",
    es: "La comprobación cubre toda ficha repartida o robada. No demuestra que quien lleva el servidor no las mire ni haya alterado esta página.",
  },
  checked: { en: "This deal was checked", nb: "Utdelingen er sjekket", es: "Reparto comprobado" },
  unseen: {
    en: "Deal not checked here",
    nb: "Utdelingen er ikke sjekket her",
    es: "Reparto sin comprobar aquí",
  },
  failed: {
    en: "This deal failed the check",
    nb: "Utdelingen besto ikke sjekken",
    es: "El reparto falló la comprobación",
  },
  unseenWhy: {
    en: "This browser did not see the whole deal being made, so it cannot vouch for it.",
    nb: "Denne nettleseren så ikke hele utdelingen, og kan ikke gå god for den.",
    es: "Este navegador no presenció todo el reparto y no puede responder por él.",
  },
  failedWhy: {
    en: "The tiles do not follow from what the server promised. Do not trust this server.",
    nb: "Brikkene stemmer ikke med det serveren lovet. Ikke stol på denne serveren.",
    es: "Las fichas no coinciden con lo que prometió el servidor. No te fíes de él.",
  },
  figures: { en: "This round's figures", nb: "Tallene for denne runden", es: "Datos de esta ronda" },
  commitment: { en: "Fingerprint", nb: "Fingeravtrykk", es: "Huella" },
  secret: { en: "Secret", nb: "Hemmelighet", es: "Secreto" },
  randomness: { en: "Random numbers", nb: "Tilfeldige tall", es: "Números al azar" },
});
