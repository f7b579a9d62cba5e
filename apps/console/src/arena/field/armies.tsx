import { type ArenaState, TEAMS } from '@annales/arena';
import type { ReactElement } from 'react';
import { Section } from '../../frame/section';
import styles from './armies.module.css';
import { AttributeList } from './attribute-list';
import type { Cast } from './looks';
import { Shield } from './shield';

/** How each side spent its points. */
export function Armies({ armies, sides }: Pick<ArenaState, 'armies'> & Pick<Cast, 'sides'>): ReactElement {
  return (
    <Section title="The armies" level={2}>
      {TEAMS.map((team) => {
        const army = armies[team];
        return (
          <div key={team} role="group" aria-label={sides[team].name} className={styles.army}>
            <Shield team={team} colour={sides[team].colour} size={30} />
            {army ? <AttributeList attributes={army.attributes} /> : 'It never took the field.'}
          </div>
        );
      })}
    </Section>
  );
}
