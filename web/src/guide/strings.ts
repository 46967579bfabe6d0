import { defineStrings } from "../i18n";

export const t = defineStrings({
  title: { en: "Your first round", nb: "Din første runde", es: "Tu primera ronda" },
  you: { en: "Newcomer", nb: "Elev", es: "Aprendiz" },
  teacher: { en: "Tutor", nb: "Lærer", es: "Profe" },
  stop: { en: "Stop the tips", nb: "Stopp tipsene", es: "Quitar los consejos" },
  lead: {
    en: "The aim is to get rid of your tiles. Whoever holds the highest double starts, and you have 9-9. Tap it.",
    nb: "Målet er å bli kvitt brikkene. Den som har høyeste dobbeltbrikke, begynner, og du har 9-9. Trykk på den.",
    es: "El objetivo es quedarte sin fichas. Sale quien tenga el doble más alto, y tú tienes el 9-9. Tócalo.",
  },
  match: {
    en: "Join a tile to an open end with the same number. The tiles that fit are raised: tap one, or drag it to the table.",
    nb: "Legg en brikke inntil en åpen ende med samme tall. Brikkene som passer, er løftet: trykk på en, eller dra den til bordet.",
    es: "Une una ficha a un extremo con el mismo número. Las que encajan están levantadas: toca una o arrástrala a la mesa.",
  },
  fork: {
    en: "A double lies sideways, and play goes on from both of its ends. So it adds an open end.",
    nb: "En dobbeltbrikke ligger på tvers, og spillet går videre fra begge endene. Den gir altså én åpen ende til.",
    es: "Un doble se cruza y se sigue por sus dos puntas. Así añade un extremo.",
  },
  choose: {
    en: "More than one tile fits. Pips left in your hand count against you, so shed heavy tiles early.",
    nb: "Flere brikker passer. Øyne du sitter igjen med, teller mot deg, så kvitt deg med tunge brikker tidlig.",
    es: "Encaja más de una ficha. Los puntos que te queden cuentan en contra: suelta pronto las pesadas.",
  },
  whichEnd: {
    en: "One of your tiles fits two different ends. Tap it, then the end that you want.",
    nb: "En av brikkene passer på to ulike ender. Trykk på den, og så på enden du vil ha.",
    es: "Una ficha encaja en dos extremos distintos. Tócala y luego toca el extremo.",
  },
  theyPass: {
    en: "Your opponent had nothing that fits, and passed. The numbers passed on show by the name: keep them on the ends.",
    nb: "Motstanderen hadde ingenting som passet, og meldte pass. Tallene står ved navnet: hold dem på endene.",
    es: "Tu rival no llevaba y pasó. Esos números aparecen junto a su nombre: mantenlos en los extremos.",
  },
  youPass: {
    en: "When nothing fits, you pass. That happens by itself, and nobody draws.",
    nb: "Når ingenting passer, melder du pass. Det skjer av seg selv, og ingen trekker.",
    es: "Si nada encaja, pasas. Ocurre solo, y nadie roba.",
  },
  wait: {
    en: "Now it is your opponent's turn. The numbers in the small squares are the open ends.",
    nb: "Nå er det motstanderens tur. Tallene i de små rutene er de åpne endene.",
    es: "Ahora le toca a tu rival. Los números de los cuadritos son los extremos abiertos.",
  },
  blocked: {
    en: "Nobody can play, so the round is blocked. Most rounds end so, as most of the 55 tiles are never dealt.",
    nb: "Ingen kan legge, så runden er blokkert. De fleste runder ender slik, siden de fleste av de 55 brikkene aldri deles ut.",
    es: "Nadie puede jugar: la ronda está trancada. Suele acabar así, pues la mayoría de las 55 fichas no se reparte.",
  },
  out: {
    en: "An empty hand ends the round. So does a table where nobody can play.",
    nb: "En tom hånd avslutter runden. Det gjør også et bord der ingen kan legge.",
    es: "Una mano vacía termina la ronda. También una mesa donde nadie puede jugar.",
  },
  scoring: {
    en: "The hand with the fewest pips wins the other's pips, less its own. First to 100 wins. Now you know the game!",
    nb: "Hånden med færrest øyne vinner den andres øyne, minus sine egne. Først til 100 vinner. Nå kan du spillet!",
    es: "La mano con menos puntos gana los de la otra, menos los suyos. Gana quien llegue a 100. ¡Ya sabes jugar!",
  },
});
