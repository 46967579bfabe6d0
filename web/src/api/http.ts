import { askForServer } from "../device/NeedsServer";
import { t as deviceText } from "../device/strings";
import { language } from "../i18n";
import { t } from "../shell/strings";
import { type Backend, backendFor } from "./backend";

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

export interface CallOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Sent as JSON, except that a file is sent as it is. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
  /** By default, the one that `backendFor` picks. */
  via?: Backend;
}

export async function request(path: string, { method, body, token, signal, via }: CallOptions = {}) {
  const backend = via ?? backendFor(path, body);
  if (!backend) {
    askForServer();
    throw new ApiError(deviceText("needsServer"), 0, "device.needs_server");
  }
  const response = await backend
    .fetch(path, {
      method: method ?? (body === undefined ? "GET" : "POST"),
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

export async function api<T>(path: string, options?: CallOptions): Promise<T> {
  const response = await request(path, options);
  return (response.status === 204 ? undefined : response.json()) as T;
}

/** Saves the answer as a file. */
export async function download(name: string, path: string, options?: CallOptions): Promise<void> {
  save(name, await (await request(path, options)).blob());
}

export function save(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
