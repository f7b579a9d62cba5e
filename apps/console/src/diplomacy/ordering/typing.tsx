import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { Section } from '../../frame/section';
import type { Desk } from '../desk/desk';
import { examplesFor } from './examples';
import styles from './ordering.module.css';
import { type RefusedLine, sortTyped } from './typed';

/** The lines that are refused stay in the box, to be mended. */
export function Typing({ desk }: { readonly desk: Desk }): ReactElement {
  const { situation, orders, reader } = desk;
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState<readonly RefusedLine[]>([]);

  function give(): void {
    const sorted = sortTyped(situation, orders, typed, reader);
    const rest = sorted.refused.map(({ text }) => text).join('\n');
    setRefused(sorted.refused);
    if (Object.keys(sorted.good).length > 0)
      desk.give(sorted.good, () => setTyped((now) => (now === typed ? rest : now)));
  }

  return (
    <Section title="Type or paste" level={2}>
      <textarea
        aria-label="Orders, one to a line"
        className={styles.typed}
        rows={3}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        placeholder={examplesFor(situation, reader)}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && give()}
      />
      {refused.length > 0 && (
        <div role="alert" className={styles.refused}>
          {refused.map(({ text, why }, index) => (
            <p key={index}>
              <strong dir="auto">{text}</strong>: {why}
            </p>
          ))}
        </div>
      )}
      <Button disabled={typed.trim() === ''} onClick={give}>
        Give these orders
      </Button>
    </Section>
  );
}
