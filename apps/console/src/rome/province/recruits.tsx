import { counted, formatWhole } from '@annales/engine';
import { type Province, type RomeCommand, rosterOf, type UnitType, whyNot } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { Hint, retireHint } from '../../play/hint';
import { useTable } from '../campaign/table';
import { colourOf } from '../heraldry';
import styles from './province.module.css';

export function Recruits({ province }: { readonly province: Province }): ReactElement {
  const { campaign, faction, orders } = useTable();
  return (
    <Section title="Recruit">
      <Hint name="recruit">Gold buys troops, and they cost nothing to keep.</Hint>
      <Refusal>{orders.refusalOf('RecruitUnit')}</Refusal>
      <ul className={styles.cards}>
        {rosterOf(campaign.content, faction).map((unit) => (
          <Recruit key={unit.type} province={province.id} unit={unit} />
        ))}
      </ul>
    </Section>
  );
}

function Recruit({ province, unit }: { province: string; unit: UnitType }): ReactElement {
  const { campaign, faction, kit, orders } = useTable();
  const order: RomeCommand = { type: 'RecruitUnit', data: { province, unit: unit.type } };
  const obstacle = whyNot(campaign, faction, order)?.detail;
  const price = `${formatWhole(unit.cost)} gold`;
  const time = counted(unit.turns, 'year');

  const button = (
    <Button
      once
      size="small"
      className={styles.buy}
      aria-label={`Recruit ${unit.name}: ${price} ${time}`}
      aria-description={obstacle}
      disabled={obstacle !== undefined}
      onClick={() => orders.give(order, () => retireHint('recruit'))}
    >
      <strong>{price}</strong> <small>{time}</small>
    </Button>
  );
  return (
    <li>
      <kit.RecruitCard
        campaign={campaign}
        faction={faction}
        type={unit}
        colour={obstacle ? undefined : colourOf(faction)}
        aside={button}
      >
        {obstacle && <em>{obstacle}</em>}
      </kit.RecruitCard>
    </li>
  );
}
