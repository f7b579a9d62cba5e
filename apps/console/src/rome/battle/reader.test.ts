import { diceFromSeed } from '@annales/engine';
import { fightBattle } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { openingUnder } from '../testing/opening';
import { eventsSeenBy } from './reader';

const campaign = openingUnder('veterans', ['romans', 'gauls', 'greeks']);
const { attacker, defender } = battleOf(
  readScenario({
    resolver: 'veterans',
    attacker: { units: [{ type: 'hastati', attack: 3.125 }] },
    defender: { units: [{ type: 'warband' }] },
  }).value,
);
const battle = {
  resolver: 'veterans',
  attacker: { ...attacker, faction: 'romans' },
  defender: { ...defender, faction: 'gauls' },
} as const;
const { events } = fightBattle(
  battle,
  { battle: 1, province: 'cisalpina', from: 'etruria' },
  diceFromSeed('1'),
);

it.each(['romans', 'gauls'])('shows the %s the whole of their battle', (side) => {
  expect(eventsSeenBy(events, { campaign, viewer: [side] })).toBe(events);
});

it('shows another seat no duels, and only the base statistics', () => {
  expect(eventsSeenBy(events, { campaign, viewer: ['greeks'] })).toMatchObject([
    { type: 'BattleBegan', data: { attacker: { units: [{ veterans: { statistics: { attack: 2.5 } } }] } } },
    { type: 'BattleEnded' },
  ]);
});
