import { accept, type Decision, type Dice, refuse, type Side } from '@annales/engine';
import { fight, retreat } from '../battle/fighting';
import { colourName } from '../content/colours';
import { march } from '../orders/march';
import { setOption } from '../orders/set-option';
import { endTurn } from '../orders/turns';
import { Course } from './course';
import { Geography } from './geography';
import type { TerritoriumCommand, TerritoriumEvent } from './messages';
import type { Battle, War } from './war';

type Ruling = Decision<TerritoriumEvent>;

export function decide(war: War, actor: Side, command: TerritoriumCommand, dice: Dice): Ruling {
  // This comes first: any other refusal would tell of a battle that the actor may not know about.
  if (actor !== war.active) return refuse('not-your-turn', `It is ${colourName(war.active)}’s turn.`);
  return war.battle ? decideInBattle(war, war.battle, command, dice) : decideOnTheMap(war, command);
}

function decideInBattle(war: War, battle: Battle, command: TerritoriumCommand, dice: Dice): Ruling {
  if (command.type === 'Fight') return accept(...fight(new Course(war), dice, command.data.downTo).events);
  if (command.type === 'Retreat') return accept(...retreat(new Course(war), dice).events);
  const target = Geography.of(war.map).nameOf(battle.target);
  return refuse('battle-under-way', `The battle for ${target} is not over. Fight on, or retreat.`);
}

function decideOnTheMap(war: War, command: TerritoriumCommand): Ruling {
  switch (command.type) {
    case 'Move':
    case 'Attack':
      return march(war, command.type, command.data);
    case 'SetOption':
      return setOption(war, command.data);
    case 'EndTurn':
      return accept(...endTurn(new Course(war)).events);
    case 'Fight':
    case 'Retreat':
      return refuse('no-battle', 'There is no battle. Attack an enemy territory first.');
  }
}

/** An invader who is not there to call a retreat fights to the end. */
export function timeUp(war: War, dice: Dice): readonly TerritoriumEvent[] {
  const course = new Course(war);
  if (war.battle) fight(course, dice, 0);
  return (course.war.winner ? course : endTurn(course)).events;
}

export function award({ battle, seats }: War, winner: string): Decision<TerritoriumEvent> {
  const side = seats.find((seat) => seat === winner);
  if (!side || battle) return refuse('no-award', 'A war is awarded between battles, to one of its colours.');
  return accept({ type: 'GameWon', data: { side } });
}
