import { unitTypeOf } from '@annales/rome';
import { type Condition, recruits, SQUAD_SIZE, squadOf } from '@annales/rome/veterans';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import type { FieldCardProps, RecruitCardProps } from '../../resolvers/kit';
import unitCard from '../../units/unit-card.module.css';
import { UnitIcon } from '../../units/unit-icon';
import { SquadRanks } from '../squad';
import { conditionOf } from './condition';
import styles from './squad-card.module.css';
import { Statistics } from './statistics';

const NEW_SQUAD = recruits(SQUAD_SIZE);

export function SquadCard({ unit, ...props }: FieldCardProps): ReactElement {
  const { campaign, faction } = props;
  return (
    <Card {...props} type={unitTypeOf(campaign.content, unit.type)} squad={squadOf(campaign, unit)}>
      {conditionOf(campaign, faction, unit)}
    </Card>
  );
}

export function RecruitCard(props: RecruitCardProps): ReactElement {
  return <Card {...props} squad={NEW_SQUAD} />;
}

/** Made of spans alone, so that it may stand inside a label. */
function Card(props: RecruitCardProps & { readonly squad: readonly Condition[] }): ReactElement {
  const { campaign, faction, type, squad, colour, aside, children } = props;
  return (
    <span className={clsx(unitCard.card, styles.card)}>
      <span className={unitCard.field} style={{ backgroundColor: colour }}>
        <UnitIcon unit={type} />
      </span>
      <span className={unitCard.heading}>
        <span className={unitCard.name}>{type.name}</span>
        <SquadRanks squad={squad} />
      </span>
      {aside && <span className={unitCard.aside}>{aside}</span>}
      <Statistics campaign={campaign} faction={faction} type={type.type} />
      {children && <span className={unitCard.foot}>{children}</span>}
    </span>
  );
}
