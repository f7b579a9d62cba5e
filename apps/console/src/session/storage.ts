import { useSyncExternalStore } from 'react';

const PREFIX = 'annales.';

/** Stands in where the browser refuses storage, so that a game still works until the tab closes. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

export function recall(key: string): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    unsaved.set(key, value);
  }
  for (const listener of listeners) listener();
}

/** Hears of every change, in this tab or another. */
export function onRemember(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

export function useRecalled(key: string): string | undefined {
  return useSyncExternalStore(onRemember, () => recall(key));
}
