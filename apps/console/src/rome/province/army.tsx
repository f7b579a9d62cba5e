import { counted } from '@annales/engine';
import { type Content, type Province, provinceName, STEP_COST, type Unit } from '@annales/rome';
import type { ReactElement } from 'react';
import { Button } from '../../frame/button';
import { Note, Section } from '../../frame/section';
import { Refusal } from '../../frame/states';
import { Hint } from '../../play/hint';
import { useTable } from '../campaign/table';
import { colourOf } from '../heraldry';
import { Destinations } from '../marching/destinations';
import type { Marching } from '../marching/use-marching';
import { Disband } from './disband';
import styles from './province.module.css';

function stepsLeft({ movement }: Unit): number {
  return Math.floor(movement / STEP_COST);
}

function stateOf(unit: Unit, content: Content): string {
  if (unit.destination) return `To ${provinceName(content, unit.destination)}`;
  return stepsLeft(unit) > 0 ? `${counted(stepsLeft(unit), 'step')} left` : 'Has moved';
}

/** Units of one type stand together, the strongest first. */
function inRanks(units: readonly Unit[]): Unit[] {
  return units.toSorted((a, b) => a.type.localeCompare(b.type) || b.soldiers - a.soldiers);
}

export function Army({ province, marching }: { province: Province; marching: Marching }): ReactElement {
  const { campaign, kit, orders } = useTable();
  const { units: picked, pick } = marching;
  if (province.units.length === 0) {
    return (
      <Section title="Army">
        <Note>No troops stand here. An invader would take it without a battle.</Note>
      </Section>
    );
  }

  const fresh = province.units.filter((unit) => stepsLeft(unit) > 0);
  const everyone = (fresh.length > 0 ? fresh : province.units).map(({ id }) => id);
  const toggle = (id: string): void =>
    pick(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  const onTheMarch = province.units
    .filter(({ id, destination }) => destination && (picked.length === 0 || picked.includes(id)))
    .map(({ id }) => id);
  const selectAll = (
    <Button size="small" onClick={() => pick(picked.length > 0 ? [] : everyone)}>
      {picked.length > 0 ? 'Select none' : 'Select all'}
    </Button>
  );

  return (
    <Section title="Army" aside={selectAll}>
      <div className={styles.cards}>
        {inRanks(province.units).map((unit) => (
          <div key={unit.id} className={styles.unit}>
            <label className={styles.pick}>
              <kit.FieldCard
                campaign={campaign}
                faction={province.owner}
                unit={unit}
                colour={stepsLeft(unit) > 0 ? colourOf(province.owner) : undefined}
                aside={stateOf(unit, campaign.content)}
              />
              <input type="checkbox" checked={picked.includes(unit.id)} onChange={() => toggle(unit.id)} />
            </label>
            {kit.UnitButton && <kit.UnitButton unit={unit} />}
          </div>
        ))}
      </div>
      {onTheMarch.length > 0 && (
        <Button
          once
          size="small"
          onClick={() => orders.give({ type: 'HaltUnits', data: { units: onTheMarch } })}
        >
          Halt {counted(onTheMarch.length, 'unit')}
        </Button>
      )}
      <Hint name="march">
        {picked.length > 0
          ? 'Now choose a lit province on the map: your own to march, another’s to invade.'
          : 'Select units to see where they can march, and whom they can invade.'}
      </Hint>
      {picked.length > 0 && (
        <>
          <Destinations from={province.id} marching={marching} />
          <Disband units={picked} />
        </>
      )}
      <Refusal>
        {orders.refusalOf('MoveUnits', 'MarchTowards', 'HaltUnits', 'Invade', 'DisbandUnits')}
      </Refusal>
    </Section>
  );
}
