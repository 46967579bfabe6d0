import { language } from "../i18n";
import { settings } from "./settings";

/** A voice reads "9-4" as a subtraction or a date. */
function pronounceable(text: string): string {
  return text.replace(/(\d+)-(\d+)/g, "$1, $2");
}

function voiceFor(code: string): SpeechSynthesisVoice | undefined {
  const speaks = ({ lang }: SpeechSynthesisVoice) => lang.replace(/^no/, "nb").startsWith(code);
  const voices = speechSynthesis.getVoices().filter(speaks);
  // One on the device works offline, and sends the players' names nowhere.
  return voices.find(({ localService }) => localService) ?? voices[0];
}

/** How many sentences may wait their turn. Past that the voice has fallen behind the play. */
const BACKLOG = 4;
let waiting = 0;

/** Reads a sentence aloud, if the settings ask for that and the browser can. */
export function speak(text: string): void {
  const { large, spoken } = settings();
  if (!large || !spoken || !globalThis.speechSynthesis) return;
  if (waiting >= BACKLOG) hush();
  const utterance = new SpeechSynthesisUtterance(pronounceable(text));
  utterance.lang = language();
  utterance.voice = voiceFor(language()) ?? null;
  utterance.onend = () => (waiting = Math.max(0, waiting - 1));
  waiting++;
  speechSynthesis.speak(utterance);
}

// WebKit lets a page speak only once it has spoken within a tap, and forgets that on every load.
globalThis.addEventListener?.(
  "click",
  function unlock() {
    const { large, spoken } = settings();
    if (!large || !spoken || !globalThis.speechSynthesis) return;
    removeEventListener("click", unlock, true);
    // What it refused to say before now will never end.
    waiting = 0;
    speechSynthesis.speak(new SpeechSynthesisUtterance(" "));
  },
  true,
);

export function hush(): void {
  if (waiting) globalThis.speechSynthesis?.cancel();
  waiting = 0;
}
