import { defineStrings } from "../i18n";

export const t = defineStrings({
  thinking: { en: "Thinking…", nb: "Tenker …", es: "Pensando…" },
  suggests: { en: "Best: {move}; {reason}", nb: "Best: {move}; {reason}", es: "La mejor: {move}; {reason}" },
  hintKey: {
    en: "The figures are the expected lead over the others in this round, with 95% intervals. They use only what the player could see.",
    nb: "Tallene er forventet forsprang på de andre i denne runden, med 95 %-intervall. De bygger bare på det spilleren kunne se.",
    es: "Las cifras son la ventaja esperada sobre los demás en esta ronda, con intervalos del 95 %. Solo usan lo que el jugador podía ver.",
  },
  best: { en: "best", nb: "best", es: "la mejor" },
  close: { en: "about as good", nb: "omtrent like godt", es: "casi igual" },
  worse: { en: "worse", nb: "dårligere", es: "peor" },
  played: { en: "played", nb: "spilt", es: "jugada" },

  chances: {
    en: "Chance to answer an end",
    nb: "Sjanse for å kunne svare på en ende",
    es: "Probabilidad de responder a un extremo",
  },
  any: { en: "Any", nb: "Minst én", es: "Alguno" },
  percent: { en: "{percent}%", nb: "{percent} %", es: "{percent} %" },
  lacks: {
    en: "Cannot answer {numbers}.",
    nb: "Kan ikke svare på {numbers}.",
    es: "No puede responder a {numbers}.",
  },
  lacksTiles: { en: "Does not have {tiles}.", nb: "Har ikke {tiles}.", es: "No tiene {tiles}." },
  unseen: {
    en: "{count} unseen tile|{count} unseen tiles",
    nb: "{count} usett brikke|{count} usette brikker",
    es: "{count} ficha sin ver|{count} fichas sin ver",
  },

  review: { en: "Review", nb: "Analyse", es: "Análisis" },
  reviewOf: { en: "Review: {game}", nb: "Analyse: {game}", es: "Análisis: {game}" },
  judging: { en: "Judging each choice…", nb: "Vurderer hvert valg …", es: "Valorando cada decisión…" },
  deep: { en: "Look deeper", nb: "Se dypere", es: "Mirar más a fondo" },
  deepHelp: { en: "Slower, and surer", nb: "Tregere og sikrere", es: "Más lento y más seguro" },
  player: { en: "Player", nb: "Spiller", es: "Jugador" },
  round: { en: "Round", nb: "Runde", es: "Ronda" },
  move: { en: "Move", nb: "Trekk", es: "Jugada" },
  allRounds: { en: "All", nb: "Alle", es: "Todas" },
  roundNumber: { en: "Round {number}", nb: "Runde {number}", es: "Ronda {number}" },
  position: {
    en: "Round {round}, move {move}",
    nb: "Runde {round}, trekk {move}",
    es: "Ronda {round}, jugada {move}",
  },

  luckAndSkill: {
    en: "Luck and skill: {name}",
    nb: "Flaks og dyktighet: {name}",
    es: "Suerte y habilidad: {name}",
  },
  result: { en: "Margin", nb: "Margin", es: "Diferencia" },
  luck: { en: "Luck", nb: "Flaks", es: "Suerte" },
  skill: { en: "Skill", nb: "Dyktighet", es: "Habilidad" },
  chart: {
    en: "Graph. The margin of {result} is {luck} luck and {skill} skill.",
    nb: "Graf. Marginen på {result} er {luck} flaks og {skill} dyktighet.",
    es: "Gráfico. La diferencia de {result} es {luck} de suerte y {skill} de habilidad.",
  },
  chartKey: {
    en: "The margin is the lead over the others. Skill is what they gave away, less what this side did. Luck is the rest.",
    nb: "Marginen er forspranget på de andre. Dyktighet er det de ga bort, minus det denne siden ga bort. Resten er flaks.",
    es: "La diferencia es la ventaja sobre los demás. La habilidad es lo que ellos regalaron, menos lo que regaló este bando. El resto es suerte.",
  },
  asText: { en: "The graph as a table", nb: "Grafen som tabell", es: "El gráfico como tabla" },
  after: { en: "After", nb: "Etter", es: "Tras" },
  expectedAfter: {
    en: "Move {number} (expected)",
    nb: "Trekk {number} (forventet)",
    es: "Jugada {number} (previsto)",
  },
  end: { en: "End", nb: "Slutt", es: "Final" },

  givenAway: { en: "Points given away", nb: "Poeng gitt bort", es: "Puntos regalados" },
  choices: { en: "Choices", nb: "Valg", es: "Decisiones" },
  mistakes: { en: "Mistakes", nb: "Feil", es: "Errores" },
  points: { en: "Points", nb: "Poeng", es: "Puntos" },
  mistakesOf: { en: "Mistakes: {name}", nb: "Feil: {name}", es: "Errores: {name}" },
  noMistakes: {
    en: "None that stands out from the noise.",
    nb: "Ingen som skiller seg ut fra støyen.",
    es: "Ninguno que destaque del ruido.",
  },
  noChoices: {
    en: "None: every move was forced.",
    nb: "Ingen: alle trekk var tvunget.",
    es: "Ninguno: todas las jugadas eran forzadas.",
  },
  sound: {
    en: "{count} sound choice|{count} sound choices",
    nb: "{count} godt valg|{count} gode valg",
    es: "{count} decisión acertada|{count} decisiones acertadas",
  },
  lost: { en: "gave away {points}", nb: "ga bort {points}", es: "regaló {points}" },

  previous: { en: "Previous move", nb: "Forrige trekk", es: "Jugada anterior" },
  next: { en: "Next move", nb: "Neste trekk", es: "Jugada siguiente" },
  handOf: { en: "The hand of {name}", nb: "Hånden til {name}", es: "La mano de {name}" },
  forced: { en: "There was no choice.", nb: "Det var ikke noe valg.", es: "No había elección." },
  wasBest: { en: "That was the best move.", nb: "Det var det beste trekket.", es: "Era la mejor jugada." },
  wasClose: {
    en: "That was about as good as any.",
    nb: "Det var omtrent like godt som det beste.",
    es: "Era casi tan buena como la mejor.",
  },
  wasWorse: {
    en: "That gave away {points} ± {interval} points. Better: {best}.",
    nb: "Det ga bort {points} ± {interval} poeng. Bedre: {best}.",
    es: "Regaló {points} ± {interval} puntos. Mejor: {best}.",
  },
  onTable: { en: "On the table", nb: "På bordet", es: "En la mesa" },
  playedMove: { en: "Move played", nb: "Spilt trekk", es: "La que se jugó" },
  bestMove: { en: "Best move", nb: "Beste trekk", es: "La mejor" },
  retry: { en: "Retry from here", nb: "Prøv igjen herfra", es: "Repetir desde aquí" },
});
