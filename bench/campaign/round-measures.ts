import type { Campaign } from '@annales/rome';
import type { Comparison, Reading } from '../benchmark';
import { median } from '../median';
import { playerNamed } from './entrants';
import { campaigns } from './matches';
import { type Match, MOST_TURNS, setTable, Table } from './play';

const GAMES = 5;
const ALLOWANCE = { label: 'allowed', value: 1000 };
/** The last turn by which no faction is out, as a rule. */
const CROWDED_TURN = 8;
/** Past the opening peace. */
const LATE_TURN = 40;
const COPIES = { few: 2, many: 8 };

function timeRound(table: Table): number {
  const began = performance.now();
  table.playThrough(table.campaign.turn);
  return performance.now() - began;
}

function slowestLateRound(match: Match): number {
  const table = setTable(match, playerNamed);
  table.playThrough(CROWDED_TURN);
  let slowest = 0;
  while (!table.campaign.victory && table.campaign.turn <= MOST_TURNS)
    slowest = Math.max(slowest, timeRound(table));
  return slowest;
}

/** Few factions last until late in a real game, so this makes a late one in which all have. */
function crowded(match: Match, copies: number): Campaign {
  const table = setTable(match, playerNamed);
  table.playThrough(CROWDED_TURN);
  const provinces = Object.values(table.campaign.provinces).map((province) => {
    const units = province.units.flatMap((unit) =>
      Array.from({ length: copies }, (_, copy) => ({ ...unit, id: `${unit.id}-${copy}` })),
    );
    return [province.id, { ...province, units }] as const;
  });
  return { ...table.campaign, turn: LATE_TURN, provinces: Object.fromEntries(provinces) };
}

function crowdedRound(matches: readonly Match[], copies: number): Reading {
  const positions = matches.map((match) => crowded(match, copies));
  const units = positions.map(
    ({ provinces }) => Object.values(provinces).flatMap((province) => province.units).length,
  );
  const times = positions.map((campaign) =>
    timeRound(new Table(campaign, () => playerNamed('hard'), 'round')),
  );
  return { label: `every faction in play, with ${median(units)} units`, value: median(times) };
}

export function measureRounds(seed: string): Comparison[] {
  const matches = campaigns({ seed, resolver: 'basic' }, 'hard', GAMES);
  const slowest = {
    label: `slowest in ${GAMES} campaigns`,
    value: Math.max(...matches.map(slowestLateRound)),
  };
  const few = crowdedRound(matches, COPIES.few);
  const many = crowdedRound(matches, COPIES.many);
  return [
    { name: 'a round of hard turns', unit: 'ms', subject: slowest, baseline: ALLOWANCE, atMost: 1 },
    { name: 'a crowded round of hard turns', unit: 'ms', subject: many, baseline: ALLOWANCE, atMost: 1 },
    {
      name: 'a round of hard turns, with four times the units',
      unit: 'ms',
      subject: many,
      baseline: few,
      atMost: COPIES.many / COPIES.few,
    },
  ];
}
