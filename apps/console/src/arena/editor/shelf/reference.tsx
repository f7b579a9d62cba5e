import { ATTRIBUTES } from '@annales/arena';
import { type ApiEntry, SOLDIER_API } from '@annales/arena/editor';
import type { ReactElement } from 'react';
import { Note, Section } from '../../../frame/section';
import { Disclosure } from '../../../inspector/disclosure';
import styles from './shelf.module.css';

const OWNERS: readonly { owner: ApiEntry['owner']; prefix: string; title: string }[] = [
  { owner: 'this', prefix: 'this', title: 'the soldier' },
  { owner: 'grid', prefix: 'this.grid', title: 'the field' },
  { owner: 'BasicSoldier', prefix: 'BasicSoldier', title: 'attributes and directions' },
  { owner: 'BattleField', prefix: 'BattleField', title: 'what a square holds' },
];

export function Reference(): ReactElement {
  const { least, most, sum } = ATTRIBUTES;
  return (
    <>
      <Section title="The rules" level={2}>
        <ul className={styles.rules}>
          <li>
            Share {sum} points among the four attributes, from {least} to {most} each.
          </li>
          <li>
            Once a round, <code>performMyTurn()</code> makes one move or one attack: up, down, left or right.
          </li>
          <li>
            An attack hits with a chance of skill ÷ (skill + the target’s armour). Strength sets the damage,
            and wounds slowly heal.
          </li>
          <li>Breaking a rule or throwing an error costs the turn. An endless loop costs the battle.</li>
          <li>
            <code>console.log</code> lines show when you pick the soldier on the field.
          </li>
        </ul>
      </Section>
      <Section title="What your code can use" level={2}>
        <div>
          {OWNERS.map(({ owner, prefix, title }) => (
            <Disclosure
              key={owner}
              startsOpen={owner === 'this'}
              summary={
                <>
                  <code className={styles.owner}>{prefix}</code>: {title}
                </>
              }
            >
              <Members owner={owner} />
            </Disclosure>
          ))}
        </div>
      </Section>
      <Section title="Keys" level={2}>
        <Note>
          Ctrl+Enter fights, Ctrl+S saves, Ctrl+Space completes, and Ctrl+] indents. Tab leaves the editor.
        </Note>
      </Section>
    </>
  );
}

function Members({ owner }: Pick<ApiEntry, 'owner'>): ReactElement {
  return (
    <dl className={styles.members}>
      {SOLDIER_API.filter((entry) => entry.owner === owner).map(({ name, signature, summary }) => (
        <div key={name}>
          <dt>
            <code>
              <strong>{name}</strong>
              <wbr />
              {signature}
            </code>
          </dt>
          <dd>{summary}</dd>
        </div>
      ))}
    </dl>
  );
}
