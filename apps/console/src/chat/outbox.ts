import { v4 as uuid } from 'uuid';
import { channel } from '../session/channel';
import { recall, remember, useRecalled } from '../session/storage';
import { addMessage } from './queries';

/** A message that the server has not acknowledged. It is stored, and so outlasts the tab. */
export interface Letter {
  /** The server takes each id once, however many times and tabs send it. */
  readonly id: string;
  readonly room: string;
  readonly text: string;
  /** The number of the last message known to come before it. */
  readonly after: number;
  readonly refusal?: string;
}

export interface Outbox {
  readonly gameId: string;
  readonly authorId: string;
}

const delivering = new Set<string>();

function keyOf({ gameId, authorId }: Outbox): string {
  return `outbox.${authorId}.${gameId}`;
}

function parse(stored = '[]'): Letter[] {
  return JSON.parse(stored) as Letter[];
}

function change(outbox: Outbox, edit: (letters: Letter[]) => Letter[]): void {
  remember(keyOf(outbox), JSON.stringify(edit(parse(recall(keyOf(outbox))))));
}

export function useLetters(outbox: Outbox): Letter[] {
  return parse(useRecalled(keyOf(outbox)));
}

export function post(outbox: Outbox, letter: Pick<Letter, 'room' | 'text' | 'after'>): void {
  change(outbox, (letters) => [...letters, { ...letter, id: uuid() }]);
  void deliver(outbox);
}

export function discard(outbox: Outbox, { id }: Letter): void {
  change(outbox, (letters) => letters.filter((letter) => letter.id !== id));
}

function mark(outbox: Outbox, { id }: Letter, refusal: string | undefined): void {
  change(outbox, (letters) => letters.map((letter) => (letter.id === id ? { ...letter, refusal } : letter)));
}

export function retry(outbox: Outbox, letter: Letter): void {
  mark(outbox, letter, undefined);
  void deliver(outbox);
}

/** One at a time, so that they arrive in the order in which they were written. */
export async function deliver(outbox: Outbox): Promise<void> {
  const key = keyOf(outbox);
  if (delivering.has(key)) return;
  delivering.add(key);
  const next = (): Letter | undefined => parse(recall(key)).find(({ refusal }) => refusal === undefined);
  for (let letter = next(); letter; letter = next()) await send(outbox, letter);
  delivering.delete(key);
}

async function send(outbox: Outbox, letter: Letter): Promise<void> {
  const { id, room, text } = letter;
  try {
    const message = await channel.say(outbox.gameId, room, text, id);
    await addMessage(outbox.gameId, room, message);
    change(outbox, (letters) =>
      letters
        .filter((other) => other.id !== id)
        .map((other) => (other.room === room ? { ...other, after: message.number } : other)),
    );
  } catch (error) {
    mark(outbox, letter, (error as Error).message);
  }
}
