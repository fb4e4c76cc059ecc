import { createStore, type Store } from "./store";

/** localStorage as JSON. A browser may refuse it or run out, and then we only lose what a reload would have kept. */
const PREFIX = "heists:";

const stores = new Map<string, unknown>();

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

/** A store whose value outlasts a reload. There is one for each key, so that all who use it agree. */
export function storedValue<T>(key: string, initial: T): Store<T> {
  const known = stores.get(key);
  if (known) return known as Store<T>;
  const store = createStore(recall<T>(key) ?? initial);
  const set = (value: T) => {
    store.set(value);
    remember(key, value);
  };
  stores.set(key, { ...store, set });
  return { ...store, set };
}

export function forget(keyPrefix: string): void {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX + keyPrefix)) localStorage.removeItem(key);
    }
  } catch {}
}
