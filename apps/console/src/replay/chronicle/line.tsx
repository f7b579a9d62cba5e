import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { chronicle } from '../../session/chronicle';
import type { Passage } from '../passages';
import { useReplay } from '../replay';
import styles from './chronicle.module.css';
import { pageOf, reasonFor } from './reasons';
import { DetailsLink, Sentence } from './sentence';

export function Line({ passage }: { readonly passage: Passage }): ReactElement {
  const { index, playback } = useReplay();
  const [raw, setRaw] = useState(false);
  const reason = useReason(passage);
  return (
    <div className={styles.line} data-to-come={passage.index > index || undefined}>
      <button
        type="button"
        className={styles.jump}
        aria-current={passage.index === index}
        onClick={() => playback.goTo(passage.index)}
      >
        <Sentence passage={passage} />
        {reason && <q className={styles.reason}>{reason}</q>}
      </button>
      <DetailsLink passage={passage} />
      <Button
        variant="quiet"
        size="small"
        className={styles.toggle}
        aria-label={`JSON of event ${passage.event.version}`}
        aria-expanded={raw}
        onClick={() => setRaw(!raw)}
      >
        JSON
      </Button>
      {raw && <pre tabIndex={0}>{JSON.stringify(passage.event, null, 2)}</pre>}
    </div>
  );
}

/** Computers keep their counsel until the game is over. */
function useReason(passage: Passage): string | undefined {
  const { game, passages } = useReplay();
  const { after, through } = pageOf(passages, passage);
  const { data: reasons = [] } = useQuery({
    queryKey: ['reasons', game.id, after, through],
    queryFn: () => chronicle.reasons(game.id, after, through),
    enabled: game.outcome !== null,
    staleTime: Infinity,
  });
  return reasonFor(passages, passage, reasons)?.reason;
}
