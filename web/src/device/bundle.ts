/** The files that make up the device's Python. */
export type Part = "python" | "service" | "bytecode" | "extras" | "numpy" | "engine" | "kernel";

/** What server/bundle.py writes into the page. */
export interface Bundle {
  version: string;
  /** The page came from a server with the API, and not from a static site. */
  server: boolean;
  parts: Record<Part, string>;
  /** Every file that working offline takes. */
  sizes: Record<string, number>;
  /** On a static site, the file that holds /api/catalogue, by language. */
  catalogues: Record<string, string | undefined>;
}

const told = globalThis.document?.getElementById("bundle")?.textContent;

/** Missing under Vite's own server, where all goes to the API behind it. */
export const bundle: Bundle | undefined = told ? JSON.parse(told) : undefined;

export const hasOwnServer = bundle?.server ?? true;

/** The address of the app's first page. */
export const root = globalThis.location ? new URL(hasOwnServer ? "/" : ".", location.href).href : "";
