import { UNIT_CLASSES, type UnitClass } from '@annales/rome';
import type { ReactElement, ReactNode } from 'react';
import styles from './editor.module.css';
import { Field } from './fields';
import type { FormProps } from './kits';

/** The name and class, which a unit has under any rules. */
export function Identity(
  props: Omit<FormProps, 'hasAbilities'> & { readonly children?: ReactNode },
): ReactElement {
  const { unit, fault, onChange, children } = props;
  return (
    <div className={styles.kind}>
      <Field
        label="Name"
        inputMode="text"
        value={unit.name}
        invalid={fault?.path[0] === 'name'}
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
      {children}
    </div>
  );
}
