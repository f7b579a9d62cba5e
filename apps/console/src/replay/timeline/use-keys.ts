import { useEffect, useEffectEvent } from 'react';
import { turnFrom } from '../passages';
import { useReplay } from '../replay';
import type { Direction } from './use-playback';

const ARROWS = new Map<string, Direction>([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

const HAS_OWN_KEYS = 'select, input:not([type=range]), pre, svg, [role=dialog], [role=menu]';
const TAKES_SPACE = 'a, button, [role=button]';

/** Arrows step, by a turn with Shift, and Space plays, wherever those keys have no other work. */
export function useKeys(): void {
  const { passages, index, playback } = useReplay();

  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, shiftKey } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.closest(HAS_OWN_KEYS)) return;

    const direction = ARROWS.get(key);
    if (direction) playback.goTo(shiftKey ? turnFrom(passages, index, direction) : index + direction);
    else if (key === ' ' && !target.closest(TAKES_SPACE))
      playback.toggle(playback.playing ?? (shiftKey ? -1 : 1));
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
