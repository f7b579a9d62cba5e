import { counted } from '@annales/engine';
import type { ReactElement } from 'react';
import type { DigestProps } from '../game-entry';
import { Emblem } from './map/pieces/emblem';
import { CastContext, castWith, nameIn } from './map/powers';
import { outlineFrom } from './outline';
import { turnName } from './wording';

const MOST_NAMED = 2;

export function Digest({ sides, turn, outline }: DigestProps): ReactElement {
  // A save has no outline, but its powers tell the built-in maps apart.
  const board = (outline === undefined ? castWith(sides) : undefined) ?? outlineFrom(outline).board;
  const game = board.name === undefined ? 'Diplomacy' : `Diplomacy: ${board.name}`;
  // Until a game starts, its powers may yet be dealt afresh.
  if (turn === 0) return <span>{game} · not begun</span>;
  return (
    <CastContext value={board}>
      <span>
        {sides.length > MOST_NAMED
          ? `${counted(sides.length, 'power')} · `
          : sides.map((side) => (
              <span key={side}>
                <Emblem side={side} size="1.25em" />
                &nbsp;{nameIn(board, side)}
                {' · '}
              </span>
            ))}
        {game}, {turnName(turn, board)}
      </span>
    </CastContext>
  );
}
