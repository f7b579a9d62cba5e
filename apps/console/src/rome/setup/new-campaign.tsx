import { counted } from '@annales/engine';
import { FACTIONS, rome } from '@annales/rome';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Button } from '../../frame/button';
import { Page } from '../../frame/page';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { StickyFoot } from '../../frame/sticky-foot';
import { TableFields, tidied, USUAL_TABLE } from '../../online/table/table-fields';
import { useBegin } from '../../online/table/use-begin';
import { kitOf } from '../resolvers/kit-of';
import { FactionPicker } from './faction-picker';
import styles from './new-campaign.module.css';
import { OrderOfPlay } from './order-of-play';
import { PlayerChoices } from './player-choices';
import { RuleChoices, type Rules, USUAL_RULES } from './rule-choices';
import {
  friendsIn,
  humansIn,
  type Lineup,
  type Seating,
  USUAL_LINEUP,
  withChosen,
  withCompany,
  withSeats,
} from './seating';

function whyNotBegin(seats: readonly Seating[], rules: Rules): string | undefined {
  if (seats.length === 0) return 'Somebody must play at least one faction.';
  const options = rome.readOptions({ ...rules }, seats.length);
  return options.ok ? undefined : options.detail;
}

function tallyOf(lineup: Lineup, seats: readonly Seating[]): string {
  const people = humansIn(lineup).length + friendsIn(lineup).length;
  return Object.entries({ human: people, computer: seats.length - people })
    .filter(([, amount]) => amount > 0)
    .map(([noun, amount]) => counted(amount, noun))
    .join(', ');
}

export function NewCampaign(): ReactElement {
  const [search] = useSearchParams();
  const [lineup, setLineup] = useState(
    search.has('online') ? withCompany(USUAL_LINEUP, 'online') : USUAL_LINEUP,
  );
  const isOnline = lineup.company === 'online';
  const name = useOwnName();
  const [table, setTable] = useState(USUAL_TABLE);
  const seats = lineup.seats.filter(({ player }) => player !== 'nobody');
  const [rules, setRules] = useState(USUAL_RULES);
  const begin = useBegin(name, () => ({
    game: rome.id,
    seats,
    options: { ...rules },
    ...(isOnline && tidied(table)),
  }));
  const obstacle = whyNotBegin(seats, rules);
  const humans = humansIn(lineup);
  const friends = friendsIn(lineup);
  const chosen = FACTIONS.find(({ id }) => id === humans.at(-1));

  return (
    <Page title="New campaign" subtitle="The nations about the Inner Sea, 200 BC">
      <div className={styles.columns}>
        <div>
          <Section
            title="Factions"
            level={2}
            aside={isOnline && humans.length > 0 ? 'Choose your friends’' : 'Choose yours'}
          >
            <FactionPicker
              humans={humans}
              friends={friends}
              withCharacters={kitOf(rules).hasAbilities}
              onChoose={(side) => setLineup(withChosen(lineup, side))}
            />
            <p className={styles.character}>{chosen && kitOf(rules).characterOf(chosen)}</p>
          </Section>
        </div>
        <div>
          <PlayerChoices lineup={lineup} onChange={setLineup}>
            {isOnline && (
              <Section title="The table" level={2}>
                <NameField name={name} />
                <TableFields table={table} onChange={setTable} />
              </Section>
            )}
          </PlayerChoices>
          <RuleChoices rules={rules} onChange={setRules} />
          <details className={styles.seats}>
            <summary>Each seat, and the order of play</summary>
            <OrderOfPlay seats={lineup.seats} onChange={(changed) => setLineup(withSeats(lineup, changed))} />
          </details>
        </div>
      </div>
      <StickyFoot>
        <Refusal>{obstacle ?? begin.error?.message}</Refusal>
        {!obstacle && !begin.error && <Note>{tallyOf(lineup, seats)}</Note>}
        <Button
          once
          variant="primary"
          size="large"
          disabled={obstacle !== undefined || begin.isPending}
          onClick={() => begin.mutate()}
        >
          {friends.length > 0 ? 'Invite' : humans.length > 0 ? 'Begin' : 'Watch'}
        </Button>
      </StickyFoot>
    </Page>
  );
}
