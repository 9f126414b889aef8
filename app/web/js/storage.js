// Values that outlast the tab. Where the browser refuses storage, they last as long as the page.

const PREFIX = "minesweeper:";
const fallback = new Map();

/** @param {string} key @returns {any} */
export function load(key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Saving null removes the value.
 * @param {string} key @param {unknown} value
 */
export function save(key, value) {
  fallback.delete(key);
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    if (value !== null) fallback.set(key, value);
  }
}

function storedKeys() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX));
    return names.map((name) => name.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * The keys that begin with `prefix`.
 * @param {string} prefix
 */
export function keysFrom(prefix) {
  const keys = new Set([...storedKeys(), ...fallback.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

/** @param {(key: string, event: StorageEvent) => void} listener */
export function onSavedByAnotherTab(listener) {
  addEventListener("storage", (event) => {
    if (event.key?.startsWith(PREFIX)) listener(event.key.slice(PREFIX.length), event);
  });
}
