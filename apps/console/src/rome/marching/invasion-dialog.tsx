import { counted } from '@annales/engine';
import {
  type Campaign,
  factionName,
  type InvasionPlan,
  planInvasion,
  provinceName,
  regionOf,
  soldiersIn,
  type Unit,
} from '@annales/rome';
import { type ReactElement, useState } from 'react';
import swords from '~icons/game-icons/crossed-swords';
import { Button } from '../../frame/button';
import { Dialog } from '../../frame/dialog';
import { Icon } from '../../frame/icon';
import { Note, Section } from '../../frame/section';
import { Segmented } from '../../frame/segmented';
import { useTable } from '../campaign/table';
import { Roundel } from '../heraldry';
import styles from './marching.module.css';
import { Prospects } from './prospects';
import type { Marching } from './use-marching';

/** One plan for each border province that the units can reach, the nearest first. */
function plansFor(
  campaign: Campaign,
  faction: string,
  units: readonly string[],
  target: string,
): InvasionPlan[] {
  return regionOf(campaign.content, target)
    .neighbours.map((from) => planInvasion(campaign, faction, { units, target, from }))
    .flatMap((plan) => (plan.ok ? [plan.value] : []))
    .sort((a, b) => a.path.length - b.path.length);
}

export function InvasionDialog({
  target,
  marching,
}: {
  target: string;
  marching: Marching;
}): ReactElement | null {
  const { campaign, faction, kit } = useTable();
  const [chosen, setChosen] = useState<string>();
  const plans = plansFor(campaign, faction, marching.units, target);
  const plan = plans.find(({ from }) => from === chosen) ?? plans[0];
  if (!plan) return null;
  const nameOf = (province: string): string => provinceName(campaign.content, province);

  const actions = (
    <>
      <Button once onClick={marching.callOff}>
        Hold back
      </Button>
      <Button once variant="primary" onClick={() => marching.invade(target, plan.from)}>
        Invade
      </Button>
    </>
  );
  return (
    <Dialog title={`Invade ${nameOf(target)}?`} onClose={marching.callOff} actions={actions}>
      <div className={styles.hosts}>
        <Host faction={faction} units={plan.detachment.units} />
        <Icon svg={swords} />
        <Host faction={plan.target.owner} units={plan.target.units} />
      </div>
      <Section title="Prospects">
        <Prospects campaign={campaign} plan={plan} />
      </Section>
      {kit.InvasionSection && <kit.InvasionSection plan={plan} />}
      <Section title="From">
        {plans.length > 1 && (
          <Segmented
            label="Invade from"
            choices={plans.map(({ from }) => ({ value: from, label: nameOf(from) }))}
            value={plan.from}
            onChange={setChosen}
          />
        )}
        <Note>
          Your army crosses from {nameOf(plan.from)}, and falls back there if it does not win. It cannot move
          again this turn.
        </Note>
      </Section>
    </Dialog>
  );
}

function Host({ faction, units }: { faction: string; units: readonly Unit[] }): ReactElement {
  const { campaign } = useTable();
  return (
    <div className={styles.host}>
      <Roundel faction={faction} size={48} />
      <strong>{factionName(campaign.content, faction)}</strong>
      <Note>
        {units.length > 0
          ? `${counted(units.length, 'unit')}, ${counted(soldiersIn(units), 'soldier')}`
          : 'No army'}
      </Note>
    </div>
  );
}
