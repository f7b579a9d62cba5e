import { useEffect, useEffectEvent } from 'react';

export type Direction = 1 | -1;

interface TransportKeys {
  readonly onStep: (direction: Direction, withShift: boolean) => void;
  readonly onPlay: (withShift: boolean) => void;
}

const ARROWS = new Map<string, Direction>([
  ['ArrowLeft', -1],
  ['ArrowRight', 1],
]);

const HAS_OWN_KEYS =
  'select, input:not([type=range]), textarea, pre, svg, [role=radio], [role=dialog], [role=menu]';
const TAKES_SPACE = 'a, button, [role=button]';

/** Arrows step and Space plays, wherever those keys have no other work. A slider keeps its plain arrows. */
export function useTransportKeys({ onStep, onPlay }: TransportKeys): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, shiftKey } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.closest(HAS_OWN_KEYS)) return;

    const direction = ARROWS.get(key);
    if (direction && (shiftKey || !target.matches('[type=range]'))) onStep(direction, shiftKey);
    else if (key === ' ' && !target.closest(TAKES_SPACE)) onPlay(shiftKey);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
