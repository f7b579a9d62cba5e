import { useEffect, useEffectEvent } from 'react';

export interface Shortcut {
  /** As `KeyboardEvent.key` gives it, in lower case. */
  readonly key: string;
  /** With Ctrl, or Cmd on a Mac. */
  readonly command?: boolean;
}

const KEEPS_ITS_KEYS = 'input[type=text], textarea, [role=dialog], [role=menu]';
/** A list finds its choices by their letters, but has no use for Ctrl. */
const KEEPS_PLAIN_KEYS = `${KEEPS_ITS_KEYS}, select`;

/** A key that works anywhere on the board, for as long as there is something for it to do. */
export function useShortcut({ key, command = false }: Shortcut, act: (() => void) | undefined): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    if (!act || event.defaultPrevented || event.altKey || event.shiftKey) return;
    if (event.key.toLowerCase() !== key || (event.ctrlKey || event.metaKey) !== command) return;
    const keepers = command ? KEEPS_ITS_KEYS : KEEPS_PLAIN_KEYS;
    if (event.target instanceof Element && event.target.closest(keepers)) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
