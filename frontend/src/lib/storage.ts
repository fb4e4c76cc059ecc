/** localStorage as JSON. A browser may refuse it or run out, and then we only lose what a reload would have kept. */
const PREFIX = "heists:";

export function recall<T>(key: string): T | undefined {
  try {
    const stored = localStorage.getItem(PREFIX + key);
    return stored === null ? undefined : JSON.parse(stored);
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {}
}

export function forget(keyPrefix: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + keyPrefix)) localStorage.removeItem(key);
    }
  } catch {}
}
