import type { ReactElement } from 'react';
import type { DigestProps } from '../game-entry';
import { Emblem } from './map/pieces/emblem';
import { powerName } from './map/powers';
import { counted, turnName } from './wording';

const MOST_NAMED = 2;

export function Digest({ sides, turn }: DigestProps): ReactElement {
  // Until a game starts, its powers may yet be dealt afresh.
  if (turn === 0) return <span>Diplomacy · not begun</span>;
  return (
    <span>
      {sides.length > MOST_NAMED
        ? `${counted(sides.length, 'power')} · `
        : sides.map((side) => (
            <span key={side}>
              <Emblem side={side} size="1.25em" />
              &nbsp;{powerName(side)}
              {' · '}
            </span>
          ))}
      Diplomacy, {turnName(turn)}
    </span>
  );
}
