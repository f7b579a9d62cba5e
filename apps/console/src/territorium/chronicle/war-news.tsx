import type { GameDetail } from '@annales/client';
import type { Colour } from '@annales/territorium';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Note } from '../../frame/section';
import { Failure } from '../../frame/states';
import styles from './chronicle.module.css';
import { EntryLine } from './entry-line';
import { newsOf } from './news';
import { useEntries } from './use-entries';

const MOST_AT_FIRST = 5;

interface WarNewsProps {
  readonly game: GameDetail;
  readonly side?: Colour;
}

/** What a side has seen happen since its last turn. */
export function WarNews({ game, side }: WarNewsProps): ReactElement {
  const { entries, error, retry } = useEntries(game, side);
  const [unfoldedOn, unfoldOn] = useState<string>();
  if (!entries)
    return error ? <Failure error={error} onRetry={retry} /> : <Note>Waiting for the scouts…</Note>;

  const news = newsOf(entries, side);
  if (news.length === 0)
    return <Note>{side ? 'Your scouts have nothing to report.' : 'No news has come out of the fog.'}</Note>;
  const shown = unfoldedOn === game.phase ? news : news.slice(0, MOST_AT_FIRST);
  return (
    <>
      <ul aria-label="News" className={styles.news}>
        {shown.map((item, place) => (
          <li key={place} data-kind={item.kind}>
            <EntryLine gameId={game.id} reader={side} entry={item} />
          </li>
        ))}
      </ul>
      {shown.length < news.length && (
        <Button variant="quiet" size="small" onClick={() => unfoldOn(game.phase)}>
          Show {news.length - shown.length} more
        </Button>
      )}
    </>
  );
}
