import { FACTIONS, rome } from '@annales/rome';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../frame/button';
import { Page } from '../../frame/page';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { api } from '../../session/api';
import { counted } from '../wording';
import { FactionPicker } from './faction-picker';
import styles from './new-campaign.module.css';
import { OrderOfPlay } from './order-of-play';
import { PlayerChoices } from './player-choices';
import { RuleChoices, type Rules, USUAL_RULES } from './rule-choices';
import { humansIn, type Seating, USUAL_LINEUP, withChosen, withSeats } from './seating';

function whyNotBegin(seats: readonly Seating[], rules: Rules): string | undefined {
  if (seats.length === 0) return 'Somebody must play at least one faction.';
  const options = rome.readOptions({ ...rules }, seats.length);
  return options.ok ? undefined : options.detail;
}

export function NewCampaign(): ReactElement {
  const navigate = useNavigate();
  const [lineup, setLineup] = useState(USUAL_LINEUP);
  const seats = lineup.seats.filter(({ player }) => player !== 'nobody');
  const [rules, setRules] = useState(USUAL_RULES);
  const begin = useMutation({
    mutationFn: () => api.createGame({ game: rome.id, seats, options: { ...rules } }),
    onSuccess: ({ id }) => navigate(`/games/${id}`, { replace: true }),
  });
  const obstacle = whyNotBegin(seats, rules);
  const humans = humansIn(lineup);

  return (
    <Page title="New campaign" subtitle="The nations about the Inner Sea, 200 BC">
      <div className={styles.columns}>
        <div>
          <Section title="Factions" level={2} aside="Choose yours">
            <FactionPicker humans={humans} onChoose={(side) => setLineup(withChosen(lineup, side))} />
            <p className={styles.character}>{FACTIONS.find(({ id }) => id === humans.at(-1))?.character}</p>
          </Section>
        </div>
        <div>
          <PlayerChoices lineup={lineup} onChange={setLineup} />
          <RuleChoices rules={rules} onChange={setRules} />
          <details className={styles.seats}>
            <summary>Each seat, and the order of play</summary>
            <OrderOfPlay seats={lineup.seats} onChange={(changed) => setLineup(withSeats(lineup, changed))} />
          </details>
        </div>
      </div>
      <div className={styles.foot}>
        <Refusal>{obstacle ?? begin.error?.message}</Refusal>
        {!obstacle && (
          <Note>
            {counted(humans.length, 'human')}, {counted(seats.length - humans.length, 'computer')}
          </Note>
        )}
        <Button
          once
          variant="primary"
          size="large"
          disabled={obstacle !== undefined || begin.isPending}
          onClick={() => begin.mutate()}
        >
          {humans.length > 0 ? 'Begin' : 'Watch'}
        </Button>
      </div>
    </Page>
  );
}
