import { QueryClient } from "@tanstack/react-query";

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

export const queryClient = new QueryClient({
  defaultOptions: {
    // A home network may have no internet, and the browser then calls itself offline.
    queries: { networkMode: "always", retry: (failures, error) => isTransient(error) && failures < 2 },
    mutations: { networkMode: "always" },
  },
});
