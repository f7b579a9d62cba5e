import { ABILITIES, type Ability, ABILITY_NOTES, UNIT_CLASSES, type UnitClass } from '@annales/rome';
import type { ReactElement } from 'react';
import { type DraftUnit, STATISTIC_NAMES, STATISTICS } from '../draft';
import styles from './editor.module.css';
import { Field, Tick } from './fields';

interface UnitFormProps {
  readonly unit: DraftUnit;
  /** The name of the field that is at fault. */
  readonly faulty?: string;
  readonly onChange: (unit: DraftUnit) => void;
}

export function UnitForm({ unit, faulty, onChange }: UnitFormProps): ReactElement {
  const setAbility = (ability: Ability, has: boolean): void => {
    const abilities = ABILITIES.filter((one) => (one === ability ? has : unit.abilities.includes(one)));
    onChange({ ...unit, abilities });
  };
  return (
    <div className={styles.form}>
      <div className={styles.kind}>
        <Field
          label="Name"
          inputMode="text"
          value={unit.name}
          invalid={faulty === 'name'}
          onChange={(name) => onChange({ ...unit, name })}
        />
        <label className={styles.field}>
          Class
          <select
            value={unit.class}
            onChange={({ target }) => onChange({ ...unit, class: target.value as UnitClass })}
          >
            {UNIT_CLASSES.map((unitClass) => (
              <option key={unitClass}>{unitClass}</option>
            ))}
          </select>
        </label>
        <Tick label="Ranged" checked={unit.ranged} onChange={(ranged) => onChange({ ...unit, ranged })} />
      </div>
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
    </div>
  );
}
