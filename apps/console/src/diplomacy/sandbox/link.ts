import {
  type Board,
  boardOf,
  type Orders,
  orderText,
  type Position,
  readMapOption,
  Situation,
} from '@annales/diplomacy';
import { readPosition, shaped, writePosition, WRITTEN_POSITION } from '@annales/diplomacy/files';
import { type Checked, pass, refuse } from '@annales/engine';
import { z } from 'zod';
import { pack, unpack } from '../../frame/packing';
import { sortTyped } from '../ordering/typed';
import { SANDBOX_PATH } from '../paths';
import { mapOptionOf } from '../setup/variant';
import { situationAfter, type Study, studyOf } from './study';

export const MOST_PHASES = 300;

const LINK = z
  .object({
    map: z.unknown().default('standard'),
    position: WRITTEN_POSITION,
    orders: z.array(z.string().max(10_000)).min(1).max(MOST_PHASES),
    step: z.int().min(0),
  })
  .refine(({ orders, step }) => step < orders.length, { path: ['step'], error: 'It is past the last phase' });

export function fragmentOf({ board, start, line, step }: Study): string {
  let situation = new Situation(board, start);
  const orders: string[] = [];
  for (const given of line) {
    const all = Object.values(given).flatMap((list = []) => list);
    orders.push(all.map((order) => orderText(situation, order)).join(';'));
    situation = situationAfter(situation, given);
  }
  return `#${pack({ map: mapOptionOf(board), position: writePosition(start), orders, step })}`;
}

export function sandboxPath(board: Board, position: Position, orders: Orders): string {
  return SANDBOX_PATH + fragmentOf(studyOf(board, position, orders));
}

export function readFragment(fragment: string): Checked<Study> {
  const json = unpack(fragment.slice(1));
  const link = json.ok ? shaped(LINK, json.value) : json;
  if (!link.ok) return link;
  const map = readMapOption(link.value.map);
  if (!map.ok) return map;
  const board = boardOf({ map: map.value });
  const start = readPosition(board, link.value.position);
  if (!start.ok) return start;

  let situation = new Situation(board, start.value);
  const line: Orders[] = [];
  for (const text of link.value.orders) {
    const { good, refused } = sortTyped(situation, {}, text);
    if (refused[0]) return refuse('bad-link', `"${refused[0].text}": ${refused[0].why}`);
    line.push(good);
    situation = situationAfter(situation, good);
  }
  return pass({ board, start: start.value, line, step: link.value.step });
}
