/** What every way to reach the service offers. */

export interface Call {
  method: string;
  body?: string | Blob;
  lang: string;
  token?: string;
  signal?: AbortSignal;
}

export interface Listener {
  opened(): void;
  heard(text: string): void;
  closed(code: number): void;
}

export interface Line {
  /** False if it is not open. */
  send(text: string): boolean;
  /** The listener hears no more. */
  close(): void;
}

/** A home of the service: a server, this device, or a phone nearby. All answer the same paths. */
export interface Backend {
  /** Such as "https://dominoes.example.org"; empty for a phone. */
  origin: string;
  /** Rejects if there is no answer. */
  fetch(path: string, call: Call): Promise<Response>;
  connect(path: string, listener: Listener): Line;
}
