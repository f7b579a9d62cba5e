import { ABILITIES, type Ability, ABILITY_NOTES } from '@annales/rome';
import type { ReactElement } from 'react';
import { STATISTIC_NAMES, STATISTICS } from '../draft';
import type { Fault } from '../fault';
import styles from './editor.module.css';
import { Field, Tick } from './fields';
import { Identity } from './identity';
import type { FormProps } from './kits';

const FIELD_NAMES: Readonly<Partial<Record<string, string>>> = STATISTICS;

export function unitFieldAt([field = '']: Fault['path']): string | undefined {
  return FIELD_NAMES[field];
}

export function UnitForm({ unit, fault, hasAbilities, onChange }: FormProps): ReactElement {
  const faulty = fault?.path[0];
  const setAbility = (ability: Ability, has: boolean): void => {
    const abilities = ABILITIES.filter((one) => (one === ability ? has : unit.abilities.includes(one)));
    onChange({ ...unit, abilities });
  };
  return (
    <div className={styles.form}>
      <Identity unit={unit} fault={fault} onChange={onChange}>
        <Tick label="Ranged" checked={unit.ranged} onChange={(ranged) => onChange({ ...unit, ranged })} />
      </Identity>
      <div className={styles.statistics}>
        {STATISTIC_NAMES.map((statistic) => (
          <Field
            key={statistic}
            label={STATISTICS[statistic]}
            value={unit.figures[statistic]}
            invalid={faulty === statistic}
            onChange={(text) => onChange({ ...unit, figures: { ...unit.figures, [statistic]: text } })}
          />
        ))}
      </div>
      {hasAbilities && (
        <div role="group" aria-label="Abilities" className={styles.abilities}>
          {ABILITIES.map((ability) => (
            <Tick
              key={ability}
              label={ABILITY_NOTES[ability].name}
              note={ABILITY_NOTES[ability].description}
              checked={unit.abilities.includes(ability)}
              onChange={(has) => setAbility(ability, has)}
            />
          ))}
        </div>
      )}
    </div>
  );
}
