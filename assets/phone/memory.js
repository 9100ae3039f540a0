// What the page remembers. Where the browser allows no storage, it lasts as long as the tab.

const held = new Map(history.state ?? []);

/** `storage` is "localStorage" or "sessionStorage", since even naming one can throw. */
export function recall(storage, key) {
  try {
    return window[storage].getItem(key) ?? held.get(key);
  } catch {
    return held.get(key);
  }
}

export function remember(storage, key, value) {
  held.set(key, value);
  try {
    window[storage].setItem(key, value);
  } catch {
    history.replaceState([...held], ""); // blocked or full; this outlives a reload
  }
}
