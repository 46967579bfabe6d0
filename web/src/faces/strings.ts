import { defineStrings } from "../i18n";

export const t = defineStrings({
  beginner: { en: "Beginner", nb: "Nybegynner", es: "Novato" },
  easy: { en: "Easy", nb: "Lett", es: "Fácil" },
  medium: { en: "Medium", nb: "Middels", es: "Medio" },
  hard: { en: "Hard", nb: "Vanskelig", es: "Difícil" },
  expert: { en: "Expert", nb: "Ekspert", es: "Experto" },
});
