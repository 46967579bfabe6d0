import { createFinalURL, createQuerySerializer, defaultPathSerializer } from "openapi-fetch";
import { askForServer } from "../device/NeedsServer";
import { saveByShareSheet } from "../device/shareSheet";
import { t as deviceText } from "../device/strings";
import { language } from "../i18n";
import { t } from "../shell/strings";
import { backendFor } from "./backend";
import type { Answer, Arguments, Method, PathOf, Sending } from "./operations";

/** A refusal, worded by the service in the reader's language. Status 0: there was no answer. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code = "",
  ) {
    super(message);
  }
}

/** A body is sent as JSON, except that a file is sent as it is. */
async function request(
  method: Method,
  path: string,
  { body, token, signal, via }: Sending & { body?: unknown },
) {
  const backend = via ?? backendFor(path, body);
  if (!backend) {
    askForServer();
    throw new ApiError(deviceText("needsServer"), 0, "device.needs_server");
  }
  const response = await backend
    .fetch(path, {
      method: method.toUpperCase(),
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
      lang: language(),
      token,
      signal,
    })
    .catch((error: Error) => {
      throw new ApiError(backend.origin ? t("unreachable") : error.message, 0);
    });
  if (response.ok) return response;
  const refusal: { message?: string; code?: string } = await response.json().catch(() => ({}));
  throw new ApiError(refusal.message ?? t("unreachable"), response.status, refusal.code);
}

const serializers = {
  baseUrl: "",
  pathSerializer: defaultPathSerializer,
  querySerializer: createQuerySerializer(),
};

type Parameters = Record<string, unknown>;

function caller<M extends Method>(method: M) {
  return async <P extends PathOf<M>>(route: P, ...[options]: Arguments<M, P>): Promise<Answer<M, P>> => {
    const { path, query, ...rest }: Sending & { path?: Parameters; query?: Parameters } = options ?? {};
    const url = createFinalURL(route, { ...serializers, params: { path, query } });
    const response = await request(method, url, rest);
    const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
    return isJson ? response.json() : (response.blob() as Promise<Answer<M, P>>);
  };
}

/** As in `get("/api/rooms/{room}", { path: { room }, query: { brief: true } })`. A file comes as a Blob. */
export const get = caller("get");
export const post = caller("post");

export function save(name: string, file: Blob): void {
  if (saveByShareSheet(new File([file], name, { type: file.type }))) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
