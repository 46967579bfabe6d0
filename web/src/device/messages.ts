// What the page and its two workers say to each other.
import type { LogStore } from "./store";

export type Role = "service" | "thinker";

export interface Start {
  role: Role;
  /** Names the snapshot. */
  root: string;
  version: string;
  touchPoints: number;
}

export type ToWorker =
  | ({ type: "start" } & Start)
  | { type: "files"; packs: ArrayBuffer[]; kernel?: ArrayBuffer }
  | {
      type: "request";
      id: number;
      method: string;
      path: string;
      body: Uint8Array;
      lang: string;
      token: string;
    }
  | { type: "open"; id: number; path: string; lang: string }
  /** Without a text, the page has hung up. */
  | { type: "say"; id: number; text?: string }
  | { type: "stored"; id: number; outcome: string }
  /** Without a pack, it could not be downloaded. */
  | { type: "extras"; id: number; pack?: ArrayBuffer }
  | { type: "wake" | "retire" }
  | Thinking;

export type FromWorker =
  | { type: "needs files" }
  | { type: "needs extras"; id: number }
  | { type: "up"; restored: boolean }
  | { type: "crashed"; reason: string }
  | { type: "reply"; id: number; status: number; headers: string; body: string | Uint8Array<ArrayBuffer> }
  | { type: "frame"; id: number; text: string }
  | { type: "closed"; id: number; code: number }
  | { type: "store"; id: number; name: keyof LogStore; json: string }
  | Thinking;

/** The page carries these between the workers. A thought without an answer could not be had. */
type Thinking =
  { type: "think"; id: number; call: Uint8Array } | { type: "thought"; id: number; answer?: Uint8Array };

/** Names the BroadcastChannel on which tabs tell each other that a log has grown. */
export const TABS = "doublenine.journal";
