import { diceFromSeed, prepareSetup, startGame } from '@annales/engine';
import { findGame } from '.';
import { fuzz } from '../../engine/src/testing/fuzz';
import { mutatedJson } from '../../engine/src/testing/mutations';

const GOAL = {
  goal: 'OR',
  subgoals: [{ goal: 'TREASURY' }, { goal: 'AND', subgoals: [{ goal: 'WEALTH' }, { goal: 'CONQUEST' }] }],
};
const POSITION = {
  phase: 'F1901R',
  units: { FRANCE: ['A BUR', 'F SPA/NC'], GERMANY: ['A MUN'] },
  centers: { FRANCE: ['PAR'], GERMANY: ['MUN'] },
  retreats: { GERMANY: { 'A BUR': ['GAS', 'RUH'] } },
};

it.each([
  ['rome', [{ start: 'dealt', resolver: 'quick', goal: GOAL }, { goal: JSON.stringify(GOAL) }]],
  [
    'diplomacy',
    [
      { map: 'standard', spying: 'true', winterSeconds: 60, missedTurns: 'forgiven', position: POSITION },
      { map: 'aegean', powerUps: true, retreatSeconds: '90', missingDisbands: 'distance' },
    ],
  ],
  ['territorium', [{ territories: '8', map: 'Seven hills' }]],
  ['arena', [{ rows: 6, cols: '10', soldiers: 6, obstacles: 5, seed: 'a seed' }]],
])('starts %s on any options that it accepts, and reads them the same from its log', (id, samples) => {
  const game = findGame(id).value;
  const setUp = (options) => prepareSetup(game, { sides: [undefined, undefined], options }, diceFromSeed(id));
  const objects = mutatedJson(...samples).filter(
    (json) => json && typeof json === 'object' && !Array.isArray(json),
  );
  return fuzz(objects, 60, (options) => {
    const setup = setUp(options);
    if (!setup.ok) return setup;
    expect(startGame(game, setup.value, 'secret').entries).not.toEqual([]);
    const logged = JSON.parse(JSON.stringify(setup.value.options));
    expect(game.readOptions(logged, 2).value).toEqual(logged);
    return setup;
  });
});
