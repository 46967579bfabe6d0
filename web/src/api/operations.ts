/** The types of what each route takes and gives, from the server's schema. */
import type { Backend } from "./transport";
import type { paths } from "./schema";

export type Method = "get" | "post";
export type PathOf<M extends Method> = {
  [P in keyof paths]: paths[P] extends Record<M, object> ? P : never;
}[keyof paths];

export interface Sending {
  token?: string;
  signal?: AbortSignal;
  /** By default, the one that `backendFor` picks. */
  via?: Backend;
}

type Content<T> = T extends { content: infer Media } ? Media[keyof Media] : never;

type Options<Operation> = Sending &
  (Operation extends { parameters: infer Given } ? Omit<Given, "header" | "cookie"> : never) &
  (Operation extends { requestBody: infer Body } ? { body: Content<Body> } : { body?: never });

export type Arguments<M extends Method, P extends keyof paths> =
  object extends Options<paths[P][M]> ? [options?: Options<paths[P][M]>] : [options: Options<paths[P][M]>];

export type Answer<M extends Method, P extends keyof paths> = paths[P][M] extends {
  responses: infer Responses;
}
  ? Content<Responses[keyof Responses & (200 | 201)]>
  : never;
