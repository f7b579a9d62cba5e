import type { Attributes } from '@annales/arena';
import type { ReactElement } from 'react';
import styles from './attribute-list.module.css';

export function AttributeList({ attributes }: { readonly attributes: Attributes }): ReactElement {
  const { health, armour, strength, skill } = attributes;
  return (
    <dl className={styles.attributes}>
      {Object.entries({ Health: health, Armour: armour, Strength: strength, Skill: skill }).map(
        ([name, points]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{points}</dd>
          </div>
        ),
      )}
    </dl>
  );
}
