import { counted } from '@annales/engine';
import type { ReactElement } from 'react';
import coliseum from '~icons/game-icons/coliseum';
import { Icon } from '../frame/icon';
import type { DigestProps } from '../game-entry';

export function Digest({ turn }: DigestProps): ReactElement {
  return (
    <span>
      <Icon svg={coliseum} /> The Arena, {turn === 0 ? 'not fought' : counted(turn, 'round')}
    </span>
  );
}
