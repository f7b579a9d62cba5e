import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { EventLine } from '../../play/strip';
import { battlePath } from '../battle';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import type { Entry } from './entries';

export function EntryLine({ entry }: { readonly entry: Entry }): ReactElement {
  const { game } = useTable();
  const { faction, sentence, battle } = entry;
  return (
    <EventLine emblem={faction && <Roundel faction={faction} size="1.25rem" />}>
      {battle ? <Link to={battlePath(game.id, battle)}>{sentence}</Link> : sentence}
    </EventLine>
  );
}
