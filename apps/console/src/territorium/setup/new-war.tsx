import { territorium } from '@annales/territorium';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Button } from '../../frame/button';
import { useKeptFocus } from '../../frame/focus';
import { Page } from '../../frame/page';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { StickyFoot } from '../../frame/sticky-foot';
import { TableFields, tidied, USUAL_TABLE } from '../../online/table/table-fields';
import { useBegin } from '../../online/table/use-begin';
import { territoryCount } from '../phrases';
import { type Lineup, seatsOf, usualLineup } from './lineup';
import { MapChoices } from './map-choices';
import { draftFrom, readDraft } from './map-draft';
import { Seats } from './seats';
import styles from './setup.module.css';

function verbFor(lineup: Lineup): string {
  if (seatsOf(lineup, 'open') > 0) return 'Invite';
  return seatsOf(lineup, 'me') > 0 ? 'Begin' : 'Watch';
}

export function NewWar(): ReactElement {
  const [search] = useSearchParams();
  const [lineup, setLineup] = useState(() => usualLineup(search.has('online')));
  const [draft, setDraft] = useState(() => draftFrom(search));
  const [table, setTable] = useState(USUAL_TABLE);
  const name = useOwnName();
  useKeptFocus();
  const isOnline = seatsOf(lineup, 'open') > 0;
  const options = readDraft(draft);
  const begin = useBegin(name, () => ({
    game: territorium.id,
    seats: lineup,
    options: { ...draft },
    ...(isOnline && tidied(table)),
  }));
  const summary = options.ok
    ? `${lineup.length} players, ${territoryCount(options.value.territories)}`
    : 'Mend the map’s size or seed first.';

  return (
    <Page
      title="Territorium"
      subtitle="One territory each, and fog over the rest. The last colour left wins."
    >
      <div className={styles.columns}>
        <div>
          <Seats lineup={lineup} onChange={setLineup} />
          {isOnline && (
            <Section title="The table" level={2}>
              <NameField name={name} />
              <TableFields table={table} onChange={setTable} />
            </Section>
          )}
        </div>
        <div>
          <MapChoices draft={draft} onChange={setDraft} />
        </div>
      </div>
      <StickyFoot>
        {begin.error ? <Refusal>{begin.error.message}</Refusal> : <Note>{summary}</Note>}
        <Button
          once
          variant="primary"
          size="large"
          disabled={!options.ok || begin.isPending}
          onClick={() => begin.mutate()}
        >
          {verbFor(lineup)}
        </Button>
      </StickyFoot>
    </Page>
  );
}
