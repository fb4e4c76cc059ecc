import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import { noteServerTime } from "../lib/time";
import type { paths } from "./schema";

const UNREACHABLE = "The server cannot be reached. Check your connection.";

/** A refusal (RFC 9457), or with `status` 0 a request that got no answer. The message is fit to show. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  /** What is wrong with each field. */
  readonly errors: Record<string, string>;

  constructor(status: number, body?: unknown) {
    const problem: { detail?: string; code?: string; errors?: Record<string, string | string[]> } = Object(body);
    super(problem.detail ?? UNREACHABLE);
    this.status = status;
    this.code = problem.code ?? "unreachable";
    this.errors = Object.fromEntries(
      Object.entries(problem.errors ?? {}).map(([field, faults]) => [field, [faults].flat().join(" ")]),
    );
  }
}

/** Whether the same request may yet succeed. */
export const isTransient = (error: unknown) => error instanceof ApiError && (error.status === 0 || error.status >= 502);

/** An `Idempotency-Key`. Plain http has no `crypto.randomUUID`. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

const REQUEST_TIMEOUT_MS = 15_000;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

export const api = createClient<paths>({
  async fetch(request) {
    const csrf = csrfToken();
    if (csrf) request.headers.set("X-CSRFToken", csrf);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), REQUEST_TIMEOUT_MS);
    const response = await fetch(request, { signal: patience.signal });
    noteServerTime(response.headers.get("Date"));
    return response;
  },
});

/** The body of a call's answer: `await answer(api.GET(...))`. Anything but success throws an `ApiError`. */
export async function answer<T>(call: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { data, error, response } = await call.catch(() => Promise.reject(new ApiError(0)));
  if (!response.ok) throw new ApiError(response.status, error);
  return data as T;
}

let unanswered: { what: string; key: string } | undefined;

/** `answer`, for a write that a repeat would double. If it got no answer and is sent again, it counts once. */
export async function answerOnce<T>(
  request: unknown,
  send: (header: { "Idempotency-Key": string }) => Parameters<typeof answer<T>>[0],
): Promise<T> {
  const what = JSON.stringify(request);
  const key = unanswered?.what === what ? unanswered.key : newKey();
  unanswered = undefined;
  return answer(send({ "Idempotency-Key": key })).catch((error: unknown) => {
    if (isTransient(error)) unanswered = { what, key };
    throw error;
  });
}

/** Every item of a list. `readPage` is given the items so far, to say where to go on from. */
export async function everyPage<T>(
  readPage: (soFar: T[]) => Promise<{ results: T[]; next?: string | null }>,
): Promise<T[]> {
  const items: T[] = [];
  for (;;) {
    const { results, next } = await readPage(items);
    items.push(...results);
    if (!next) return items;
  }
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // A home network may have no internet, and the browser then calls itself offline.
    queries: { networkMode: "always", retry: (failures, error) => isTransient(error) && failures < 2 },
    mutations: { networkMode: "always" },
  },
});

/** Whether the server has said that this viewer may not have that. */
export const isRefusal = (error: unknown): error is ApiError =>
  error instanceof ApiError && [401, 403, 404].includes(error.status);
