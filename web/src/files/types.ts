import type { Schemas } from "../api/types";
import type { Options } from "../setup/plan";

export type Preview = Schemas["FilePreview"];

/** All that the reader has said about a file. */
export interface How {
  rules?: { game: string; options: Options };
  answers: Record<string, string>;
}
