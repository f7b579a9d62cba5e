import { useEffect, useEffectEvent } from 'react';
import type { Playback } from './use-playback';

const STEPS = new Map([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

const HAS_OWN_KEYS = 'select, input, textarea, [contenteditable], [role=radio], [role=dialog], [role=menu]';
const TAKES_SPACE = 'a, button';

/** Arrows step and Space plays, wherever those keys have no other work. */
export function useKeys(playback: Playback): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.closest(HAS_OWN_KEYS)) return;

    const step = STEPS.get(key);
    if (step) playback.goTo(playback.round + step);
    else if (key === ' ' && !target.closest(TAKES_SPACE)) playback.toggle();
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
