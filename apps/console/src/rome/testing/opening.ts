import { scriptedDice } from '@annales/engine/testing';
import { type Campaign, rome } from '@annales/rome';
import type { LoggedEvent } from '../chronicle/entries';

/** A historical campaign as it opens. */
export function opening(...sides: string[]): Campaign {
  return openingUnder('quick', sides);
}

export function openingUnder(resolver: Campaign['resolver'], sides: string[]): Campaign {
  const options = { start: 'historical', resolver, goal: { goal: 'CONQUEST' } } as const;
  const [first, ...others] = rome.start({ sides, options }, scriptedDice());
  return others.reduce(rome.evolve, rome.evolve(undefined, first));
}

/** Numbers events from 1. Each needs only the data that its test is about. */
export function logOf(...events: [type: string, data: object][]): LoggedEvent[] {
  return events.map(([type, data], index) => ({ version: index + 1, type, data }) as LoggedEvent);
}

export function battle(number: number, attacker: string, defender: string, province: string, result: string) {
  const events: [string, object][] = [
    ['BattleBegan', { battle: number, attacker: { faction: attacker }, defender: { faction: defender } }],
    ['BattleEnded', { battle: number, province, result }],
  ];
  if (result === 'attacker')
    events.push(['ProvinceConquered', { faction: attacker, formerOwner: defender, province }]);
  return events;
}
