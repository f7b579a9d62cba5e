import { rome } from '@annales/rome';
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
import { RuleChoices, type Rules, USUAL_RULES } from './rule-choices';
import { hasHuman, type Seating, toggled, USUAL_SEATS } from './seating';

function whyNotBegin(seats: readonly Seating[], rules: Rules): string | undefined {
  if (!hasHuman(seats)) return 'Give at least one faction to a human.';
  const options = rome.readOptions({ ...rules }, seats.length);
  return options.ok ? undefined : options.detail;
}

export function NewCampaign(): ReactElement {
  const navigate = useNavigate();
  const [seats, setSeats] = useState(USUAL_SEATS);
  const [rules, setRules] = useState(USUAL_RULES);
  const begin = useMutation({
    mutationFn: () => api.createGame({ game: rome.id, seats, options: { ...rules } }),
    onSuccess: ({ id }) => navigate(`/games/${id}`, { replace: true }),
  });
  const obstacle = whyNotBegin(seats, rules);
  const humans = seats.filter(({ player }) => player === 'me').length;

  return (
    <Page title="New campaign" subtitle="The nations about the Inner Sea, 200 BC">
      <div className={styles.columns}>
        <div>
          <Section title="Factions" level={2} aside="Choose one or more">
            <FactionPicker seats={seats} onToggle={(side) => setSeats(toggled(seats, side))} />
          </Section>
        </div>
        <div>
          <Section title="Order of play" level={2}>
            <OrderOfPlay seats={seats} onChange={setSeats} />
            <Note>Humans take turns at this screen. Factions that nobody plays stand and defend.</Note>
          </Section>
          <RuleChoices rules={rules} onChange={setRules} />
        </div>
      </div>
      <div className={styles.foot}>
        <Refusal>{obstacle ?? begin.error?.message}</Refusal>
        {!obstacle && (
          <Note>
            {counted(humans, 'human')}, {counted(seats.length - humans, 'computer')}
          </Note>
        )}
        <Button
          once
          variant="primary"
          size="large"
          disabled={obstacle !== undefined || begin.isPending}
          onClick={() => begin.mutate()}
        >
          Begin
        </Button>
      </div>
    </Page>
  );
}
