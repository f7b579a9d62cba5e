import { BEFORE_THE_START, fold, selfplay } from '@annales/engine';
import fc from 'fast-check';
import { unitTypeOf } from './content/content';
import { rome } from './rome';
import { GOALS } from './victory/goal';

const campaigns = fc.record({
  seed: fc.nat().map(String),
  players: fc.integer({ min: 2, max: 6 }).map((seats) => Array(seats).fill('random')),
  options: fc.record({
    start: fc.constantFrom('historical', 'dealt'),
    resolver: fc.constantFrom('basic', 'quick'),
    goal: fc.constantFrom(...GOALS),
  }),
  maxTurns: fc.constant(15),
});
const stepsOf = (request) => [...selfplay(rome, request).value.steps];
const stored = (value) => JSON.parse(JSON.stringify(value));
const isCount = (value) => Number.isInteger(value) && value >= 0;

function faultsOf(campaign) {
  const provinces = Object.values(campaign.provinces);
  const units = provinces.flatMap((province) => province.units);
  const ids = [...units, ...provinces.flatMap(({ training }) => training)].map(({ id }) => id);
  const owners = new Set(provinces.map(({ owner }) => owner));
  const design = ({ type }) => unitTypeOf(campaign.content, type);
  const promises = {
    'gold is a count': Object.values(campaign.factions).every(({ gold }) => isCount(gold)),
    'wealth is a count': provinces.every(({ wealth }) => isCount(wealth)),
    'a unit has from one soldier to its full size': units.every(
      (unit) => isCount(unit.soldiers - 1) && unit.soldiers <= design(unit).soldiers,
    ),
    'movement is within the allowance': units.every(
      (unit) => isCount(unit.movement) && unit.movement <= design(unit).movement,
    ),
    'no unit is in two places': new Set(ids).size === ids.length,
    'at most two units train in a province': provinces.every(({ training }) => training.length <= 2),
    'just the landless are eliminated': Object.keys(campaign.factions).every(
      (faction) => owners.has(faction) !== campaign.eliminated.includes(faction),
    ),
  };
  return Object.keys(promises).filter((promise) => !promises[promise]);
}

describe('a random campaign', () => {
  it('never has negative gold or soldiers, nor any other impossible board', () => {
    const property = fc.property(campaigns, (request) => {
      expect(stepsOf(request).flatMap(({ position }) => faultsOf(position.state))).toEqual([]);
    });
    fc.assert(property, { seed: 200, numRuns: 20 });
  });

  it('folds from any stored snapshot to where it folds from the start', () => {
    const property = fc.property(
      campaigns,
      fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
      (request, cuts) => {
        const steps = stepsOf(request);
        const entries = stored(steps.flatMap((step) => step.entries));
        const live = JSON.stringify(steps.at(-1).position);
        expect(JSON.stringify(fold(rome, BEFORE_THE_START, entries))).toBe(live);
        for (const version of cuts.map((cut) => 1 + (cut % entries.length))) {
          const snapshot = stored(fold(rome, BEFORE_THE_START, entries.slice(0, version)));
          expect(JSON.stringify(fold(rome, snapshot, entries.slice(version)))).toBe(live);
        }
      },
    );
    fc.assert(property, { seed: 201, numRuns: 12 });
  });

  it('records only what JSON can hold', () => {
    const steps = stepsOf({ seed: 'json', players: Array(8).fill('random'), options: {}, maxTurns: 10 });
    const entries = steps.flatMap((step) => step.entries);
    expect(stored(entries)).toStrictEqual(entries);
  });

  it('can be won', () => {
    const request = {
      seed: 'won',
      players: ['random', 'random'],
      options: { goal: 'TREASURY' },
      maxTurns: 300,
    };
    const { state } = stepsOf(request).at(-1).position;
    expect(state.factions[rome.outcome(state).winners[0]].gold).toBeGreaterThanOrEqual(100_000);
  });
});
