import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { Button } from '../frame/button';
import { Refusal } from '../frame/states';
import styles from './chat.module.css';

const MOST_CHARACTERS = 2_000;

/** Half-written messages, which outlast a change of room and the start of the game. */
const drafts = new Map<string, string>();

interface ComposerProps {
  readonly draftKey: string;
  readonly to: string;
  readonly onSend: (text: string) => void;
}

export function Composer({ draftKey, to, onSend }: ComposerProps): ReactElement {
  const [draft, setDraft] = useState(drafts.get(draftKey) ?? '');
  // A pasted tab is a control character, which the server would refuse.
  const text = draft.trim().replaceAll('\t', ' ');
  const excess = Array.from(text).length - MOST_CHARACTERS;
  const canSend = text !== '' && excess <= 0;

  function write(words: string): void {
    drafts.set(draftKey, words);
    setDraft(words);
  }

  function send(): void {
    if (!canSend) return;
    onSend(text);
    write('');
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <>
      {excess > 0 && <Refusal>{`A message holds 2,000 characters. This has ${excess} too many.`}</Refusal>}
      <div className={styles.composer}>
        <textarea
          rows={1}
          dir="auto"
          aria-label="Message"
          placeholder={`To ${to}`}
          enterKeyHint="send"
          value={draft}
          onChange={({ target }) => write(target.value)}
          onKeyDown={sendOnEnter}
        />
        <Button disabled={!canSend} onClick={send}>
          Send
        </Button>
      </div>
    </>
  );
}
