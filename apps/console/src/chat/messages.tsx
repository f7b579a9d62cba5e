import type { ChatMessage } from '@annales/client';
import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { Button } from '../frame/button';
import { Empty, Loaded, Refusal } from '../frame/states';
import { useCompany } from '../online/table/company';
import styles from './messages.module.css';
import { discard, type Letter, type Outbox, retry, useLetters } from './outbox';
import type { Transcript } from './rooms';

const TIME = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
/** A reader this near the end is taken along when a message comes. */
const AT_END_PX = 48;

interface MessagesProps {
  readonly transcript: UseQueryResult<Transcript>;
  readonly outbox: Outbox;
  readonly room: string;
}

/** A message can be pushed or read before it is acknowledged. Only the first in line has been sent. */
function withoutArrived(letters: Letter[], messages: readonly ChatMessage[], myId: string): Letter[] {
  const sent = letters.find(({ refusal }) => refusal === undefined);
  const hasArrived = messages.some(
    ({ number, authorId, text }) => authorId === myId && text === sent?.text && number > sent.after,
  );
  return hasArrived ? letters.filter((letter) => letter !== sent) : letters;
}

export function Messages({ transcript, outbox, room }: MessagesProps): ReactElement {
  const messages = transcript.data?.messages ?? [];
  const ownLetters = useLetters(outbox).filter((letter) => letter.room === room);
  const letters = withoutArrived(ownLetters, messages, outbox.authorId);
  const scroller = useRef<HTMLDivElement>(null);
  const atEnd = useRef(true);
  const newestLetter = ownLetters.at(-1)?.id;

  useLayoutEffect(() => {
    if (newestLetter) atEnd.current = true;
  }, [newestLetter]);
  useLayoutEffect(() => {
    if (atEnd.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  });

  return (
    <div
      ref={scroller}
      role="log"
      aria-label="Messages"
      tabIndex={0}
      className={styles.log}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        atEnd.current = scrollHeight - scrollTop - clientHeight < AT_END_PX;
      }}
    >
      <Loaded query={transcript}>
        {() => messages.length + letters.length === 0 && <Empty>Nothing has been said yet.</Empty>}
      </Loaded>
      <ol>
        {messages.map((message) => (
          <Message key={message.number} message={message} mine={message.authorId === outbox.authorId} />
        ))}
        {letters.map((letter) => (
          <Unsent key={letter.id} letter={letter} outbox={outbox} />
        ))}
      </ol>
    </div>
  );
}

function Message({ message, mine }: { readonly message: ChatMessage; readonly mine: boolean }): ReactElement {
  const { kit } = useCompany();
  const { name, side, text, sentAt } = message;
  const sent = new Date(sentAt);
  const isToday = sent.toDateString() === new Date().toDateString();
  return (
    <li className={styles.message} data-mine={mine || undefined}>
      <div className={styles.byline}>
        {side && <kit.Emblem side={side} size={16} />}
        <bdi>{name}</bdi>
        {side && <span>{kit.sideName(side)}</span>}
        <time dateTime={sentAt}>{(isToday ? TIME : MOMENT).format(sent)}</time>
      </div>
      <p dir="auto" className={styles.text}>
        {text}
      </p>
    </li>
  );
}

function Unsent({ letter, outbox }: { readonly letter: Letter; readonly outbox: Outbox }): ReactElement {
  return (
    <li className={styles.message} data-mine data-unsent>
      <div className={styles.byline}>{letter.refusal ? 'Not sent' : 'Sending…'}</div>
      <p dir="auto" className={styles.text}>
        {letter.text}
      </p>
      <Refusal>{letter.refusal}</Refusal>
      {letter.refusal && (
        <div>
          <Button variant="quiet" size="small" onClick={() => retry(outbox, letter)}>
            Send again
          </Button>
          <Button variant="quiet" size="small" onClick={() => discard(outbox, letter)}>
            Discard
          </Button>
        </div>
      )}
    </li>
  );
}
