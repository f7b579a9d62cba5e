import { generateRegions } from '@annales/atlas/generated';
import type { Dice, Setup } from '@annales/engine';
import { COLOURS } from '../content/colours';
import { RULES } from '../content/rules';
import { beginTurn } from '../orders/turns';
import { Course } from '../war/course';
import { evolve } from '../war/evolve';
import { Geography } from '../war/geography';
import type { TerritoriumEvent } from '../war/messages';
import { dealHomes } from './homes';
import type { TerritoriumOptions } from './options';

const DRAWN_SEEDS = 1_000_000;

export function start({ sides, options }: Setup<TerritoriumOptions>, dice: Dice): TerritoriumEvent[] {
  const seats = sides.flatMap((side) => COLOURS.filter((colour) => colour === side));
  const seed = options.map ?? String(dice.below(DRAWN_SEEDS));
  const map = { seed, territories: generateRegions(seed, options.territories) };
  const started = { type: 'GameStarted', data: { map, rules: RULES, seats } } as const;

  const course = new Course(evolve(undefined, started));
  const homes = dealHomes(map, seats.length, dice);
  seats.forEach((side, seat) => {
    const territory = Geography.of(map).at(homes[seat] ?? NaN).id;
    const forWaiting = Math.round((RULES.lastSeatUnits * seat) / (seats.length - 1));
    const units = RULES.homeUnits + forWaiting + RULES.bonuses[side].homeUnits;
    course.add({ type: 'HomeSettled', data: { side, territory, units } });
  });
  return [started, ...beginTurn(course, course.war.active, 1).events];
}
