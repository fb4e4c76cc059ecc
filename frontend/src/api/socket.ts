const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 6000;
const REST_AFTER_MS = 60_000;
const LONGEST_RETRY_MS = 5000;

interface Listener<M> {
  onMessage: (message: M) => void;
  /** Called for every connection that opens, and every one that fails or drops. */
  onStatus?: (open: boolean) => void;
  /** Hang up in a tab that stays in the background. An open table counts as being there, and holds back notices. */
  restsWhenHidden?: boolean;
}

/**
 * Keeps a socket open until the returned function is called. A phone that wakes up holds a socket that looks open
 * and is dead, so it is pinged then, and replaced if it stays silent.
 */
export function listen<M extends { type: string }>(
  path: string,
  { onMessage, onStatus, restsWhenHidden }: Listener<M>,
): () => void {
  let socket: WebSocket | undefined;
  let failures = 0;
  let retry: number | undefined;
  let silence: number | undefined;
  let rest: number | undefined;

  function hangUp() {
    clearTimeout(retry);
    clearTimeout(silence);
    silence = undefined;
    if (!socket) return;
    const old = socket;
    socket = undefined;
    old.onmessage = old.onclose = null;
    // Closing during the handshake makes the browser log a warning.
    old.onopen = () => old.close();
    if (old.readyState === WebSocket.OPEN) old.close();
  }

  function reconnectLater() {
    hangUp();
    retry = window.setTimeout(connect, Math.min(300 * 2 ** failures++, LONGEST_RETRY_MS) * (0.75 + Math.random() / 2));
    onStatus?.(false);
  }

  function connect() {
    hangUp();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/v1/${path}`);
    socket.onopen = () => onStatus?.(true);
    socket.onclose = reconnectLater;
    socket.onmessage = ({ data }) => {
      failures = 0;
      clearTimeout(silence);
      silence = undefined;
      const message: M = JSON.parse(data);
      if (message.type !== "pong") onMessage(message);
    };
  }

  function check() {
    if (document.hidden) return;
    if (!socket) return connect();
    if (socket.readyState === WebSocket.OPEN) socket.send('{"type":"ping"}');
    silence ??= window.setTimeout(reconnectLater, ANSWER_WITHIN_MS);
  }

  function onVisibility() {
    clearTimeout(rest);
    if (document.hidden && restsWhenHidden) rest = window.setTimeout(hangUp, REST_AFTER_MS);
    check();
  }

  const pings = setInterval(check, PING_EVERY_MS);
  document.addEventListener("visibilitychange", onVisibility);
  window.addEventListener("online", check);
  connect();
  if (document.hidden) onVisibility();
  return () => {
    clearInterval(pings);
    clearTimeout(rest);
    document.removeEventListener("visibilitychange", onVisibility);
    window.removeEventListener("online", check);
    hangUp();
  };
}
