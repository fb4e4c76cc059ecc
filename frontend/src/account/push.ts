/** This browser's push subscription. The service worker is installed only for those who turn push on. */
import { answer, api, csrfToken, queryClient } from "../api/client";
import { meQuery } from "../api/session";
import { forget, recall, remember } from "../lib/storage";

/** Who turned push on in this browser. */
const WANTED_BY = "push-for";

export type PushState = "on" | "off" | "blocked" | "insecure" | "unsupported";

const isSupported = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

async function subscriptionHere(): Promise<PushSubscription | null> {
  const worker = isSupported() ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await worker?.pushManager.getSubscription()) ?? null;
}

/** The server's record of this browser, if it is the signed-in person's. */
async function recordHere() {
  const here = await subscriptionHere();
  if (!here) return undefined;
  const { results } = await answer(api.GET("/api/v1/me/push-subscriptions"));
  return results.find(({ endpoint }) => endpoint === here.endpoint);
}

export async function pushState(): Promise<PushState> {
  if (!isSecureContext) return "insecure";
  if (!isSupported()) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return (await recordHere()) ? "on" : "off";
}

/** The service worker cannot read cookies, and needs this one to renew a subscription while no page is open. */
async function leaveTokenForWorker(): Promise<void> {
  await (await caches.open("push")).put("/csrf-token", new Response(csrfToken()));
}

async function subscribe(): Promise<void> {
  await navigator.serviceWorker.register("/sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  const { key } = await answer(api.GET("/api/v1/notices/push-key"));
  await (await subscriptionHere())?.unsubscribe(); // One that is left over may be bound to another key.
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  await answer(
    api.POST("/api/v1/me/push-subscriptions", { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } }),
  );
}

export async function turnPushOn(): Promise<void> {
  // First, while the tap still counts as the person's own: Safari refuses to ask later.
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe();
  await keepPushAlive();
}

/** At each visit. Not every browser tells the worker when a subscription lapses, so the page looks too. */
export async function keepPushAlive(): Promise<void> {
  const me = await queryClient.fetchQuery(meQuery);
  if (!me) return;
  if (await recordHere()) remember(WANTED_BY, me.id);
  else if (recall(WANTED_BY) === me.id) await subscribe();
  else return;
  await leaveTokenForWorker();
}

export async function turnPushOff(): Promise<void> {
  const record = await recordHere();
  if (record) {
    await answer(
      api.DELETE("/api/v1/me/push-subscriptions/{subscription_id}", {
        params: { path: { subscription_id: record.id } },
      }),
    );
  }
  await stopPush();
}

/** Needs no session and never fails. The server drops its record when the push service says that it is gone. */
export async function stopPush(): Promise<void> {
  forget(WANTED_BY);
  await subscriptionHere()
    .then((subscription) => subscription?.unsubscribe())
    .catch(() => undefined);
}
