// What the page remembers. Where the browser allows no storage, it lasts as long as the tab.

const held = new Map(history.state ?? []);

/** `storage` is "localStorage" or "sessionStorage", since even naming one can throw. */
export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key)) ?? held.get(key);
  } catch {
    return held.get(key);
  }
}

export function remember(storage, key, value) {
  const known = JSON.stringify(recall(storage, key)) === JSON.stringify(value);
  held.set(key, value);
  if (known) return; // Safari allows few changes to the history
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    history.replaceState([...held], ""); // blocked or full; this outlives a reload
  }
}
