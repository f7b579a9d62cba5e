import type { TableSettings } from '@annales/client';
import { diplomacy, phaseName, type Position } from '@annales/diplomacy';
import { writePosition } from '@annales/diplomacy/files';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Button } from '../../frame/button';
import { Page } from '../../frame/page';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { TableFields, tidied, USUAL_TABLE } from '../../online/table/table-fields';
import { gamePath } from '../../replay/paths';
import { api } from '../../session/api';
import { LANDING_PATH, SANDBOX_PATH } from '../paths';
import { BadLink } from '../sandbox/bad-link';
import { readFragment } from '../sandbox/link';
import { momentOf } from '../sandbox/study';
import { seatKit } from '../seat-kit';
import { HouseRuleFields, USUAL_RULES } from './house-rules';
import { type Lineup, Seats } from './seats';
import styles from './setup.module.css';

const WITH_FRIENDS: Lineup = {
  powers: 'dealt',
  players: diplomacy.sides.map((_, index) => (index === 0 ? 'me' : 'open')),
};
const FROM_POSITION: Lineup = {
  powers: 'chosen',
  players: diplomacy.sides.map((_, index) => (index === 0 ? 'me' : seatKit.usualComputer)),
};

/** From the opening, or from the position in a sandbox's link. */
export function NewGame(): ReactElement {
  const { hash } = useLocation();
  if (hash === '') return <GameForm back={{ to: LANDING_PATH, label: 'Diplomacy' }} />;
  const study = readFragment(hash);
  if (!study.ok) return <BadLink fault={study.detail} />;
  return (
    <GameForm
      back={{ to: SANDBOX_PATH + hash, label: 'Sandbox' }}
      position={momentOf(study.value).situation.position}
    />
  );
}

interface GameFormProps {
  readonly back: { readonly to: string; readonly label: string };
  readonly position?: Position;
}

function GameForm({ back, position }: GameFormProps): ReactElement {
  const navigate = useNavigate();
  const name = useOwnName();
  const [lineup, setLineup] = useState(position ? FROM_POSITION : WITH_FRIENDS);
  const [chosenTable, setTable] = useState<TableSettings>();
  const [rules, setRules] = useState(USUAL_RULES);
  const { players, powers } = lineup;
  const hasFriends = players.includes('open');
  const table = chosenTable ?? {
    ...USUAL_TABLE,
    turnSeconds: hasFriends ? diplomacy.usualTurnSeconds : null,
  };

  const begin = useMutation({
    async mutationFn() {
      if (hasFriends) await name.keep();
      const seats = players.map((player, index) => ({
        player,
        side: powers === 'chosen' ? diplomacy.sides[index] : undefined,
      }));
      const options = { ...rules, position: position ? writePosition(position) : null };
      return api.createGame({ game: diplomacy.id, seats, options, ...tidied(table) });
    },
    onSuccess: ({ id }) => navigate(gamePath(id), { replace: true }),
  });

  return (
    <Page
      title="Private game"
      subtitle={position ? `From the sandbox’s ${phaseName(position.phase)}` : 'Europe, Spring 1901'}
      back={back}
      backdrop={styles.europe}
    >
      <div className={styles.columns}>
        <Section title="Seats" level={2}>
          <Seats lineup={lineup} onChange={setLineup} />
          {hasFriends && <Note>Seats that friends leave empty can go to computers later.</Note>}
        </Section>
        <div>
          <Section title="The table" level={2}>
            {hasFriends && <NameField name={name} />}
            <TableFields table={table} onChange={setTable} />
          </Section>
          <Section title="House rules" level={2}>
            <HouseRuleFields rules={rules} hasClock={table.turnSeconds !== null} onChange={setRules} />
          </Section>
        </div>
      </div>
      <div className={styles.foot}>
        <Refusal>{begin.error?.message}</Refusal>
        <Button once variant="primary" size="large" disabled={begin.isPending} onClick={() => begin.mutate()}>
          {hasFriends ? 'Invite' : players.includes('me') ? 'Begin' : 'Watch'}
        </Button>
      </div>
    </Page>
  );
}
