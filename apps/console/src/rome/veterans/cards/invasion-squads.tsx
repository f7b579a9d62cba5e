import {
  battleFor,
  type Campaign,
  type InvasionPlan,
  provinceName,
  type Unit,
  unitTypeOf,
} from '@annales/rome';
import { refugeFrom, squadOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Note, Section } from '../../../frame/section';
import { useTable } from '../../campaign/table';
import { SquadRanks } from '../squad';
import styles from './invasion-squads.module.css';

/** Longer lists start folded, so that they do not push the choice of border out of sight. */
const FEW_ENOUGH_TO_SHOW = 4;

function fateOfGarrison(campaign: Campaign, plan: InvasionPlan): string {
  if (!battleFor(campaign, plan)) return 'Their wounded will be taken prisoner.';
  const refuge = refugeFrom(campaign, plan.target.id);
  return refuge === undefined
    ? 'They have nowhere to fall back to: if you win, their survivors are taken prisoner.'
    : `If you win, their survivors fall back to ${provinceName(campaign.content, refuge)}.`;
}

export function InvasionSquads({ plan }: { readonly plan: InvasionPlan }): ReactElement | null {
  const { campaign } = useTable();
  const { detachment, target } = plan;
  if (target.units.length === 0) return null;
  const longest = Math.max(detachment.units.length, target.units.length);
  return (
    <Section title="Squads">
      <Note>{fateOfGarrison(campaign, plan)}</Note>
      <details className={styles.squads} open={longest <= FEW_ENOUGH_TO_SHOW}>
        <summary>The ranks of both sides</summary>
        <div className={styles.sides}>
          <Side label="Your squads" units={detachment.units} />
          <Side label="Their squads" units={target.units} />
        </div>
      </details>
    </Section>
  );
}

function Side({ label, units }: { label: string; units: readonly Unit[] }): ReactElement {
  const { campaign } = useTable();
  return (
    <ul aria-label={label}>
      {units.map((unit) => (
        <li key={unit.id}>
          {unitTypeOf(campaign.content, unit.type).name}
          <SquadRanks squad={squadOf(campaign, unit)} />
        </li>
      ))}
    </ul>
  );
}
