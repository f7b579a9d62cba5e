import { type ReactElement, useRef, useState } from 'react';
import { Button } from './button';
import styles from './copy-field.module.css';

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.focus();
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Over plain HTTP there is no other way.
    return document.execCommand('copy');
  }
}

export function CopyField({ label, text }: { readonly label: string; readonly text: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  return (
    <div className={styles.copy}>
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={label}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Button variant="primary" onClick={() => field.current && void copy(field.current).then(setCopied)}>
        Copy
      </Button>
      <small role="status">
        {copied !== undefined &&
          (copied ? 'Copied.' : 'This browser will not copy it. Copy the selected text.')}
      </small>
    </div>
  );
}
