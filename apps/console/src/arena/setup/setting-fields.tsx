import { SETTINGS } from '@annales/arena';
import type { ReactElement } from 'react';
import { Field } from '../../frame/field';
import { SETTING_LABELS, SETTING_NAMES, type Setup } from './setup';
import styles from './setup.module.css';

export interface SetupProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

export function SettingFields({ setup, onChange }: SetupProps): ReactElement {
  return (
    <div className={styles.pairs}>
      {SETTING_NAMES.map((name) => (
        <Field
          key={name}
          label={SETTING_LABELS[name]}
          type="number"
          inputMode="numeric"
          min={SETTINGS[name].least}
          max={SETTINGS[name].most}
          value={setup[name]}
          onChange={(value) => onChange({ ...setup, [name]: value })}
        />
      ))}
    </div>
  );
}
