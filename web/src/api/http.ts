import { language } from "../i18n";
import { t } from "../shell/strings";

/** A refusal, worded by the server in the reader's language. Status 0: there was no answer. */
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
}

export async function request(path: string, { method, body, token, signal }: CallOptions = {}) {
  const headers: Record<string, string> = { "Accept-Language": language() };
  const json = body !== undefined && !(body instanceof Blob);
  if (json) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: json ? JSON.stringify(body) : (body as Blob | undefined),
    headers,
    signal,
  }).catch(() => {
    throw new ApiError(t("unreachable"), 0);
  });
  if (response.ok) return response;
  const refusal: { message?: string; code?: string } = await response.json().catch(() => ({}));
  throw new ApiError(refusal.message ?? t("unreachable"), response.status, refusal.code);
}

export async function api<T>(path: string, options?: CallOptions): Promise<T> {
  const response = await request(path, options);
  return (response.status === 204 ? undefined : response.json()) as T;
}

/** Saves what the server answers as a file. */
export async function download(name: string, path: string, options?: CallOptions): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await request(path, options)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
