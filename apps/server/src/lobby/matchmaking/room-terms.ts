import { type AnyGame, diceFromSeed, prepareSetup, type Side, sidesOnOffer } from '@annales/engine';
import { HttpStatus } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { designedOption } from '../../games/designed-option';
import type { HostedGame } from '../../games/hosted-games';
import { againstTheRules, orProblem } from '../../problems/problem';

/** What all the people in a waiting room have asked for. */
export interface RoomTerms {
  readonly rules: AnyGame;
  readonly sides: readonly Side[];
  /** With the defaults filled in. */
  readonly options: object;
}

export function roomTermsOf(hosted: HostedGame, chosen: Readonly<Record<string, unknown>>): RoomTerms {
  const { rules, hasWaitingRooms } = hosted;
  if (!hasWaitingRooms) {
    throw againstTheRules(
      'no-waiting-rooms',
      'This game has no waiting rooms. Create a public game instead.',
    );
  }
  const sides = orProblem(sidesOnOffer(rules, chosen), HttpStatus.BAD_REQUEST);
  const setup = prepareSetup(rules, { sides, options: chosen }, diceFromSeed(randomUUID()));
  const { options } = orProblem(setup, HttpStatus.BAD_REQUEST);
  const designed = designedOption(rules, options);
  if (designed !== undefined) {
    const detail = `A waiting room cannot hand strangers a "${designed}" of your own. Create a public game instead.`;
    throw againstTheRules('not-for-strangers', detail);
  }
  return { rules, sides, options };
}
