import { type ReactElement, useState } from 'react';
import { Link } from 'react-router';
import quill from '~icons/game-icons/quill-ink';
import { ButtonLink } from '../../frame/button';
import { Icon } from '../../frame/icon';
import { Flourish } from '../../frame/page';
import { Section } from '../../frame/section';
import { TabTitle } from '../../frame/tab-title';
import { CONTEST_PATH, EDITOR_PATH } from '../paths';
import { USUAL_SETUP } from '../setup/setup';
import { SetupForm } from '../setup/setup-form';
import { useRememberedSetup } from '../setup/use-setup';
import styles from './home.module.css';
import { Preview } from './preview';

export function HomePage(): ReactElement {
  const [setup, onChange] = useRememberedSetup('home', USUAL_SETUP);
  const [seed] = useState(() => Math.random().toString(36).slice(2, 10));
  return (
    <div className={styles.home}>
      <TabTitle>The Arena</TabTitle>
      <div className={styles.field}>
        <Preview setup={setup} seed={seed} />
      </div>
      <div className={styles.panel}>
        <div className={styles.welcome}>
          <h1>The Arena</h1>
          <Flourish />
          <p className={styles.motto}>Teach one soldier to think, and a whole army fights as it does.</p>
          <ButtonLink variant="primary" size="large" to={EDITOR_PATH}>
            <Icon svg={quill} /> Write a soldier
          </ButtonLink>
          <p className={styles.promise}>
            You start from one that already works. When yours can beat Smart, enter{' '}
            <Link to={CONTEST_PATH}>the contest</Link>.
          </p>
        </div>
        <Section title="Or watch a battle" level={2}>
          <SetupForm setup={setup} seed={seed} variant="plain" onChange={onChange} />
        </Section>
      </div>
    </div>
  );
}
