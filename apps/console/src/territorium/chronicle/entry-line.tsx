import type { Colour } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { EventLine } from '../../play/strip';
import { battlePath } from '../battle/routes';
import { ColourEmblem } from '../map';
import type { Entry } from './entries';

interface EntryLineProps {
  readonly gameId: string;
  readonly reader?: Colour;
  readonly entry: Pick<Entry, 'sentence' | 'side' | 'battle'>;
}

export function EntryLine({
  gameId,
  reader,
  entry: { sentence, side, battle },
}: EntryLineProps): ReactElement {
  return (
    <EventLine emblem={side && <ColourEmblem side={side} size={20} />}>
      {battle === undefined ? (
        sentence
      ) : (
        <Link to={battlePath(gameId, battle, reader)} title="Inspect the battle">
          {sentence}
        </Link>
      )}
    </EventLine>
  );
}
