import { type Armies, battleOdds, type Rules } from '@annales/territorium';
import type { ReactElement } from 'react';

export function AttackOdds({
  rules,
  armies,
}: {
  readonly rules: Rules;
  readonly armies: Armies;
}): ReactElement {
  return <p>{Math.round(100 * battleOdds(rules, armies).conquest)}% to conquer</p>;
}
