import type { TableSettings } from '@annales/client';
import { boardOf, diplomacy, openingOf, phaseName, type Position, titleOf } from '@annales/diplomacy';
import { writePosition } from '@annales/diplomacy/files';
import { type ReactElement, useMemo, useState } from 'react';
import { useLocation } from 'react-router';
import { NameField } from '../../account/name-field';
import { useOwnName } from '../../account/profile';
import { Button } from '../../frame/button';
import { Page } from '../../frame/page';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { StickyFoot } from '../../frame/sticky-foot';
import { TableFields, tidied, USUAL_TABLE } from '../../online/table/table-fields';
import { useBegin } from '../../online/table/use-begin';
import { CastContext } from '../map/powers';
import { LANDING_PATH, SANDBOX_PATH } from '../paths';
import { BadLink } from '../sandbox/bad-link';
import { readFragment } from '../sandbox/link';
import { momentOf } from '../sandbox/study';
import { USUAL_COMPUTER } from '../seat-kit';
import { HouseRuleFields, USUAL_RULES } from './house-rules';
import { type Lineup, resized, seatsOf } from './lineup';
import { Seats } from './seats';
import styles from './setup.module.css';
import { mapOptionOf, STANDARD_GAME, type Variant } from './variant';
import { VariantFields } from './variant-fields';

const WITH_FRIENDS: Lineup = { powers: 'dealt', players: ['me', 'open'] };
const FROM_POSITION: Lineup = { powers: 'chosen', players: ['me', USUAL_COMPUTER] };

/** From the opening, or from the position in a sandbox's link. */
export function NewGame(): ReactElement {
  const location = useLocation();
  const { hash } = location;
  const { variant = STANDARD_GAME } = (location.state ?? {}) as { variant?: Variant };
  if (hash === '') return <GameForm back={{ to: LANDING_PATH, label: 'Diplomacy' }} offered={variant} />;
  const study = readFragment(hash);
  if (!study.ok) return <BadLink fault={study.detail} />;
  return (
    <GameForm
      back={{ to: SANDBOX_PATH + hash, label: 'Sandbox' }}
      offered={{ ...STANDARD_GAME, map: mapOptionOf(study.value.board) }}
      position={momentOf(study.value).situation.position}
    />
  );
}

interface GameFormProps {
  readonly back: { readonly to: string; readonly label: string };
  readonly offered: Variant;
  readonly position?: Position;
}

function GameForm({ back, offered, position }: GameFormProps): ReactElement {
  const name = useOwnName();
  const [variant, setVariant] = useState(offered);
  const board = useMemo(() => boardOf({ map: variant.map }), [variant.map]);
  const [lineup, setLineup] = useState(resized(position ? FROM_POSITION : WITH_FRIENDS, board));
  const [chosenTable, setTable] = useState<TableSettings>();
  const [rules, setRules] = useState(USUAL_RULES);
  const { players } = lineup;
  const hasFriends = players.includes('open');
  const table = chosenTable ?? {
    ...USUAL_TABLE,
    turnSeconds: hasFriends ? diplomacy.usualTurnSeconds : null,
  };

  const begin = useBegin(name, () => ({
    game: diplomacy.id,
    seats: seatsOf(lineup, board),
    options: { ...rules, ...variant, position: position ? writePosition(position) : null },
    ...tidied(table),
  }));

  function vary(change: Partial<Variant>): void {
    const { map } = change;
    setVariant((now) => ({ ...now, ...change }));
    if (map) setLineup((now) => resized(now, boardOf({ map })));
  }

  const date = phaseName((position ?? openingOf(board)).phase, board);
  return (
    <CastContext value={board}>
      <Page
        title="Private game"
        subtitle={position ? `From the sandbox’s ${date}` : `${titleOf(board)}, ${date}`}
        back={back}
        backdrop={styles.europe}
      >
        <VariantFields variant={variant} board={board} isMapFixed={position !== undefined} onChange={vary} />
        <div className={styles.columns}>
          <Section title="Seats" level={2}>
            <Seats board={board} lineup={lineup} onChange={setLineup} />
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
        <StickyFoot>
          <Refusal>{begin.error?.message}</Refusal>
          <Button
            once
            variant="primary"
            size="large"
            disabled={begin.isPending}
            onClick={() => begin.mutate()}
          >
            {hasFriends ? 'Invite' : players.includes('me') ? 'Begin' : 'Watch'}
          </Button>
        </StickyFoot>
      </Page>
    </CastContext>
  );
}
