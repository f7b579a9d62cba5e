import type { Route } from '../../map';
import { useLetter } from '../use-letter';
import type { Ordering } from './use-ordering';

export function targetsOf({ targets }: Ordering, kind: Route['kind']): string[] {
  return [...targets.keys()].filter((id) => targets.get(id) === kind);
}

/** M and A go round the places to move to and to attack. */
export function useTargetKeys(ordering: Ordering): void {
  function aimAtNext(kind: Route['kind']): (() => void) | undefined {
    const targets = targetsOf(ordering, kind);
    const next = targets[(targets.indexOf(ordering.march?.to ?? '') + 1) % targets.length];
    return next ? () => ordering.aim(next) : undefined;
  }
  useLetter('m', aimAtNext('move'));
  useLetter('a', aimAtNext('attack'));
}
