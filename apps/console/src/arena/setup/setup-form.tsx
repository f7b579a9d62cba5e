import type { ReactElement } from 'react';
import { ArmyField } from './army-field';
import { FightButtons } from './fight-buttons';
import { SettingFields, type SetupProps } from './setting-fields';
import styles from './setup.module.css';
import { useFight } from './use-fight';

interface SetupFormProps extends SetupProps {
  /** Drawn by the server, if left out. */
  readonly seed?: string;
  readonly variant?: 'primary' | 'plain';
}

export function SetupForm({ setup, seed, variant, onChange }: SetupFormProps): ReactElement {
  const fight = useFight(setup, seed);
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        fight.start('battle');
      }}
    >
      <div className={styles.pairs}>
        <ArmyField label="Red army" value={setup.red} onChange={(red) => onChange({ ...setup, red })} />
        <ArmyField label="Blue army" value={setup.blue} onChange={(blue) => onChange({ ...setup, blue })} />
      </div>
      <SettingFields setup={setup} onChange={onChange} />
      <FightButtons fight={fight} action="Begin new game" variant={variant} />
    </form>
  );
}
