import { defineStrings } from "../i18n";

export const t = defineStrings({
  hand: { en: "Your hand", nb: "Hånden din", es: "Tu mano" },
  playable: { en: "{tile}, playable", nb: "{tile}, kan spilles", es: "{tile}, se puede jugar" },
  movedTo: {
    en: "{tile} is now number {place}",
    nb: "{tile} er nå nummer {place}",
    es: "{tile} es ahora la número {place}",
  },
  whichEnd: { en: "Which end?", nb: "Hvilken ende?", es: "¿Qué extremo?" },
  whichTrain: { en: "Tap a train", nb: "Trykk på et tog", es: "Toca un tren" },
  cancel: { en: "Cancel", nb: "Avbryt", es: "Cancelar" },
});
