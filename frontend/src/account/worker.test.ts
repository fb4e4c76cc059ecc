import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";

const SOURCE = readFileSync(new URL("../../public/sw.js", import.meta.url), "utf8");

test("the service worker renews a subscription that the push service has dropped", async () => {
  const renewed = { endpoint: "http://127.0.0.1/new", keys: { p256dh: "p", auth: "a" } };
  const listeners: Record<string, (event: unknown) => void> = {};
  const subscribe = vi.fn(async () => ({ toJSON: () => renewed }));
  const fetch = vi.fn(async () => Response.json({ key: "server key" }));
  runInNewContext(SOURCE, {
    self: {
      addEventListener: (name: string, listener: () => void) => Object.assign(listeners, { [name]: listener }),
      registration: { pushManager: { subscribe } },
    },
    caches: { match: async () => new Response("token") },
    fetch,
  });

  await new Promise((waitUntil) => listeners.pushsubscriptionchange?.({ waitUntil }));

  expect(subscribe).toHaveBeenCalledWith({ userVisibleOnly: true, applicationServerKey: "server key" });
  expect(fetch).toHaveBeenLastCalledWith("/api/v1/me/push-subscriptions", {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": "token" },
    body: JSON.stringify(renewed),
  });
});
