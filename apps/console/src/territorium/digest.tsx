import { colourName } from '@annales/territorium';
import type { ReactElement } from 'react';
import type { DigestProps } from '../game-entry';
import { ColourEmblem } from './map';

const MOST_NAMED = 2;

export function Digest({ sides, turn }: DigestProps): ReactElement {
  return (
    <span>
      {sides.length > MOST_NAMED
        ? `${sides.length} colours · `
        : sides.map((side) => (
            <span key={side}>
              <ColourEmblem side={side} size={18} />
              &nbsp;{colourName(side)}
              {' · '}
            </span>
          ))}
      Territorium, {turn === 0 ? 'not begun' : `turn ${turn}`}
    </span>
  );
}
