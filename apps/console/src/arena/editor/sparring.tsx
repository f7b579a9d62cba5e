import type { ReactElement } from 'react';
import { Disclosure } from '../../inspector/disclosure';
import { useShortcut } from '../../play/use-shortcut';
import { ArmyField } from '../setup/army-field';
import { FightButtons } from '../setup/fight-buttons';
import { SettingFields } from '../setup/setting-fields';
import { DRAFT, settingsOf, USUAL_SETUP } from '../setup/setup';
import { useFight } from '../setup/use-fight';
import { useRememberedSetup } from '../setup/use-setup';
import { tellSettings } from '../wording';
import styles from './editor.module.css';
import { TrialLink } from './trial-link';

const FIRST_BOUT = { ...USUAL_SETUP, red: DRAFT, blue: 'easy' };

/** Sends the draft, as the red army, into battle. */
export function Sparring(): ReactElement {
  const [setup, onChange] = useRememberedSetup('editor', FIRST_BOUT);
  const fight = useFight(setup);
  const settings = settingsOf(setup);
  useShortcut({ key: 'enter', command: true }, () => fight.start('battle'));
  return (
    <form
      noValidate
      aria-label="Fight"
      className={styles.sparring}
      onSubmit={(event) => {
        event.preventDefault();
        fight.start('battle');
      }}
    >
      <ArmyField
        label="Your army is red, against"
        value={setup.blue}
        onChange={(blue) => onChange({ ...setup, blue })}
      />
      <Disclosure
        className={styles.ground}
        summary={settings.ok ? `On ${tellSettings(settings.value)}` : 'The field'}
      >
        <SettingFields setup={setup} onChange={onChange} />
      </Disclosure>
      <FightButtons fight={fight} action="Fight" />
      <TrialLink />
    </form>
  );
}
