import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { battlePath } from '../battle';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import styles from './chronicle.module.css';
import type { Entry } from './entries';

export function EntryLine({ entry }: { readonly entry: Entry }): ReactElement {
  const { game } = useTable();
  const { faction, sentence, battle } = entry;
  return (
    <span className={styles.line}>
      {faction && <Roundel faction={faction} size="1.25rem" />}
      <span>{battle ? <Link to={battlePath(game.id, battle)}>{sentence}</Link> : sentence}</span>
    </span>
  );
}
