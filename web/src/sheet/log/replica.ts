/**
 * This browser's copy of one sheet: a log that only grows. A change waits here, and nowhere else,
 * until the host has it. Any message to the host may be lost, repeated or overtaken.
 *
 * It imports only types, so that benchmarks/evenings can run it under Node as it is.
 */
import type { Schemas } from "../../api/types";
import type { Action, Change, Seen } from "../types";

type Offer = Schemas["SheetOffer"];
type Answer = Schemas["SheetAnswer"];

/** As in service/sheets/book.py and sync.py. */
const [FORMAT, BATCH_BYTES] = [3, 14_000];
/** An answer that took longer says too little about the host's time. */
const PROMPT_MS = 2_000;

/** That the host has these `ids`, and that this copy has all of the host's up to the `cursor`. */
interface Receipt {
  type: "heard";
  after: string;
  lost: boolean;
  cursor: string;
  ids: string[];
}

type Event = { type: "change"; change: Change } | Receipt;

interface Surroundings {
  device: string;
  /** How far the host's clock is ahead of this device's. */
  skew: { get(): number; set(ms: number): void };
  now(): number;
  newId(): string;
  read(start: number): Promise<string[]>;
  /** False if another tab, or the device's Python, has appended first. */
  append(length: number, entries: string[]): Promise<boolean>;
  changed(): void;
}

export class Replica {
  readonly changes = new Map<string, Change>();
  /** Those that the host is not known to have. */
  unsent = new Map<string, Change>();
  cursor = "";
  /** How many entries of the stored log it has taken in. */
  length = 0;
  private clock = 0;
  private own: Change[] = [];
  private unsaved: Event[] = [];
  private saving = Promise.resolve();
  private readonly around: Surroundings;

  constructor(around: Surroundings) {
    this.around = around;
  }

  /** The changes that neither the stored log nor the host has yet. */
  get atRisk(): Change[] {
    const unsaved = this.unsaved.flatMap((event) => (event.type === "change" ? [event.change] : []));
    return unsaved.filter(({ id }) => this.unsent.has(id));
  }

  /** By the host's clock. */
  get time(): number {
    return Math.round(this.around.now() + this.around.skew.get());
  }

  /** Stamps the actions with the time, and with what their writer had on the screen. */
  write(actions: Action[], seen: Seen): Change[] {
    const { device: by, newId } = this.around;
    const first = 1 + Math.max(this.time, this.clock, ...Object.values(seen));
    const made = actions.map((action, at) => ({ id: newId(), by, clock: first + at, seen, action }));
    this.add(made);
    return made;
  }

  /** This device's changes that a state which has seen so far does not show. */
  writtenAfter(clock: number): Change[] {
    return this.own.filter((change) => change.clock > clock).sort((one, other) => one.clock - other.clock);
  }

  add(changes: Change[], receipt?: Receipt): void {
    const fresh = changes.filter(({ id }) => !this.changes.has(id));
    const events: Event[] = fresh.map((change) => ({ type: "change", change }));
    if (receipt) events.push(receipt);
    this.unsaved.push(...events);
    this.take(events);
  }

  /** Reads what others have appended to the stored log, and stores what only this copy has. */
  save(): Promise<void> {
    const work = async () => {
      do {
        const entries = await this.around.read(this.length);
        this.length += entries.length;
        this.take(entries.map((text) => JSON.parse(text).data));
        const at = this.around.now() / 1000;
        const texts = this.unsaved.map((event) => JSON.stringify({ at, data: { ...event, format: FORMAT } }));
        if (texts.length && (await this.around.append(this.length, texts))) {
          this.length += texts.length;
          this.unsaved.splice(0, texts.length);
        }
      } while (this.unsaved.length);
    };
    return (this.saving = this.saving.then(work, work));
  }

  /** Brings this copy and the host level. Gives whether the host lets it write. */
  async exchange(send: (offer: Offer) => Promise<Answer>): Promise<boolean> {
    for (;;) {
      const [offer, asked] = [{ after: this.cursor, changes: this.batch() }, this.around.now()];
      const { after, lost, changes, cursor, more, now, may_write } = await send(offer);
      const answered = this.around.now();
      if (answered - asked < PROMPT_MS) this.around.skew.set(Math.round(now - (asked + answered) / 2));
      // What was offered is safe only once the cursor has passed it: the host may yet lose it unseen.
      const ids = [...new Set([...changes, ...(more ? [] : offer.changes)].map(({ id }) => id))];
      const receipt = { type: "heard", after, lost: lost && may_write, cursor, ids } as const;
      this.add(changes, ids.length || cursor !== after ? receipt : undefined);
      if (!more && !this.unsent.size) return may_write;
    }
  }

  private batch(): Change[] {
    const batch: Change[] = [];
    let size = 0;
    for (const change of this.unsent.values()) {
      size += new Blob([JSON.stringify(change)]).size + 1;
      if (batch.length && size > BATCH_BYTES) break;
      batch.push(change);
    }
    return batch;
  }

  private take(events: Event[]): void {
    for (const event of events) {
      if (event.type === "change" && !this.changes.has(event.change.id)) {
        this.changes.set(event.change.id, event.change);
        this.unsent.set(event.change.id, event.change);
        if (event.change.by === this.around.device) this.own.push(event.change);
        this.clock = Math.max(this.clock, event.change.clock);
      } else if (event.type === "heard" && event.after === this.cursor) {
        if (event.lost) this.unsent = new Map(this.changes);
        event.ids.forEach((id) => this.unsent.delete(id));
        this.cursor = event.cursor;
      }
    }
    if (events.length) this.around.changed();
  }
}
