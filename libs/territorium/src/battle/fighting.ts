import type { Dice } from '@annales/engine';
import type { Course } from '../war/course';
import type { BattleResult } from '../war/messages';
import { type Battle, survivors } from '../war/war';
import { type Choice, priceOfRetreat, rollRound, type Round } from './round';

/** One round at least, and more while the invaders are above `downTo`. */
export function fight(course: Course, dice: Dice, downTo = Infinity): Course {
  let round: Round;
  do round = fightRound(course, 'attack', dice);
  while (round.defenders > 0 && round.invaders > downTo);
  if (round.defenders === 0) return conquer(course);
  return round.invaders === 0 ? endBattle(course, 'repelled') : course.report();
}

export function retreat(course: Course, dice: Dice): Course {
  const { winner, invaders } = fightRound(course, 'retreat', dice);
  if (winner === 'invader') return endBattle(course, 'retreated', priceOfRetreat(course.war.rules, invaders));
  return invaders === 0 ? endBattle(course, 'repelled') : course.report();
}

function battleOf({ war }: Course): Battle {
  if (!war.battle) throw new RangeError('There is no battle.');
  return war.battle;
}

function fightRound(course: Course, choice: Choice, dice: Dice): Round {
  const battle = battleOf(course);
  const { invader, defender, from, target } = battle;
  const round = rollRound(course.war.rules, battle, choice, dice);
  course.add({ type: 'RoundFought', data: { invader, defender, from, target, ...round } });
  return round;
}

function endBattle(course: Course, result: BattleResult, price = 0): Course {
  const { invader, defender, from, target, invaders } = battleOf(course);
  const data = { invader, defender, from, target, result, survivors: invaders - price, price };
  return course.add({ type: 'BattleEnded', data }).report();
}

function conquer(course: Course): Course {
  const { invader, defender } = battleOf(course);
  endBattle(course, 'conquered');
  if (course.war.holdings.some((holding) => holding?.owner === defender)) return course;
  course.add({ type: 'SideEliminated', data: { side: defender } });
  if (survivors(course.war).length === 1) course.add({ type: 'GameWon', data: { side: invader } });
  return course;
}
