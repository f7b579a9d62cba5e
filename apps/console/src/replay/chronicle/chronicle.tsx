import { formatWhole } from '@annales/engine';
import { type ReactElement, useDeferredValue, useMemo } from 'react';
import { Empty } from '../../frame/states';
import { useReplay } from '../replay';
import styles from './chronicle.module.css';
import { Lines } from './lines';
import { searcherOf } from './search';

export function Chronicle(): ReactElement {
  const { kit, passages, place } = useReplay();
  const typed = place.get('search') ?? '';
  const query = useDeferredValue(typed);
  const search = useMemo(() => searcherOf(passages, kit.turnName), [passages, kit]);
  const found = useMemo(() => search(query), [search, query]);

  return (
    <div className={styles.chronicle}>
      <div className={styles.search}>
        <input
          type="text"
          role="searchbox"
          enterKeyHint="search"
          aria-label="Search the chronicle"
          placeholder="Search for a name, a place, a time…"
          value={typed}
          onChange={({ target }) => place.set({ search: target.value })}
        />
        <span role="status">{found !== passages && `${formatWhole(found.length)} found`}</span>
      </div>
      {found.length > 0 ? (
        <Lines key={query} lines={found} />
      ) : (
        <Empty>The chronicle says nothing of that.</Empty>
      )}
    </div>
  );
}
