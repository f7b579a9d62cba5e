import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Note, Section } from '../../frame/section';
import { Hint } from '../../play/hint';
import { useTable } from '../campaign/table';
import type { Entry } from '../chronicle/entries';
import { EntryLine } from '../chronicle/entry-line';
import type { News } from '../chronicle/news';
import { RepeatLevy } from '../recruiting/repeat-levy';
import styles from './realm.module.css';
import { ThreatLine } from './threat-line';
import { threatsTo } from './threats';

const FIRST_FEW = 3;
const MOST_THREATS = 2;

/** What has befallen the faction itself since its last turn. */
export function Briefing({ news: { alarms, home } }: { readonly news: News }): ReactElement {
  const { campaign, faction, place } = useTable();
  const threats = threatsTo(campaign, faction).slice(0, MOST_THREATS);
  const inOrder = home.toSorted((a, b) => Number(isHeadline(b)) - Number(isHeadline(a)));
  return (
    <Section title={campaign.turn === 1 ? 'The campaign opens' : 'Since your last turn'}>
      {alarms.length + threats.length === 0 && <Note>No rival threatens your lands, for now.</Note>}
      <ul className={styles.news}>
        {alarms.map((entry) => (
          <li key={entry.event.version} className={styles.alarm}>
            <EntryLine entry={entry} />
            {entry.battle !== undefined && (
              <Button
                size="small"
                aria-description={entry.sentence}
                onClick={() => place.watch(entry.battle)}
              >
                Watch
              </Button>
            )}
          </li>
        ))}
        {threats.map((threat) => (
          <ThreatLine key={threat.host.id} {...threat} />
        ))}
      </ul>
      <Lines entries={inOrder} />
      <RepeatLevy />
      <Hint name="select">
        Choose one of your provinces on the map, to tax it, raise troops and march. If in doubt, ask the
        adviser.
      </Hint>
    </Section>
  );
}

function isHeadline({ event }: Entry): boolean {
  return event.type === 'TaxCollected' || event.type === 'AdvanceMade';
}

/** The first few entries, and the rest on request. */
export function Lines({ entries }: { readonly entries: readonly Entry[] }): ReactElement {
  const [whole, setWhole] = useState(false);
  const isLong = entries.length > FIRST_FEW + 1;
  return (
    <ul className={styles.news}>
      {(isLong && !whole ? entries.slice(0, FIRST_FEW) : entries).map((entry) => (
        <li key={entry.event.version}>
          <EntryLine entry={entry} />
        </li>
      ))}
      {isLong && (
        <li>
          <button
            type="button"
            className={styles.more}
            aria-expanded={whole}
            onClick={() => setWhole(!whole)}
          >
            {whole ? 'Show fewer' : `Show ${entries.length - FIRST_FEW} more`}
          </button>
        </li>
      )}
    </ul>
  );
}
