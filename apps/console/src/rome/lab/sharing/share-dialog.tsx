import { type ReactElement, useRef, useState } from 'react';
import { Button } from '../../../frame/button';
import { Dialog } from '../../../frame/dialog';
import type { Trial } from '../link';
import styles from './sharing.module.css';

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A page served over plain HTTP has no other way.
    return document.execCommand('copy');
  }
}

/** A seed comes from a link that anyone may have written, so only a plain one is offered to a shell. */
function commandFor(trial?: Trial): string {
  const flags = trial && /^\w+$/.test(trial.seed) ? ` --runs ${trial.runs} --seed ${trial.seed}` : '';
  return `annales battle scenario.json${flags}`;
}

interface ShareDialogProps {
  readonly link: string;
  readonly trial?: Trial;
  readonly onClose: () => void;
}

export function ShareDialog({ link, trial, onClose }: ShareDialogProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState('');
  const copy = async (): Promise<void> => {
    const copied = field.current !== null && (await copyFrom(field.current));
    setNews(copied ? 'Copied.' : 'The browser would not copy it. It is selected, for you to copy.');
  };
  return (
    <Dialog title="Share by link" onClose={onClose}>
      <p>
        {trial
          ? 'It holds both armies and the seed: whoever follows it sees the very same rolls.'
          : 'It holds both armies, ready to fight.'}
      </p>
      <div className={styles.link}>
        <input
          ref={field}
          readOnly
          type="text"
          aria-label="Link"
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button autoFocus variant="primary" onClick={() => void copy()}>
          Copy
        </Button>
      </div>
      <p role="status" className={styles.news}>
        {news}
      </p>
      <p className={styles.command}>
        Or download the scenario, and run <code>{commandFor(trial)}</code>
      </p>
    </Dialog>
  );
}
