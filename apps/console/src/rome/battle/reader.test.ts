import { diceFromSeed } from '@annales/engine';
import { fightBattle } from '@annales/rome';
import { battleOf, readScenario } from '@annales/rome/scenario';
import { openingUnder } from '../testing/opening';
import { recordSeenBy } from './reader';
import { recordOf } from './record';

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
const record = recordOf(fightBattle(battle, {}, diceFromSeed('1')).events);

it.each(['romans', 'gauls'])('shows the %s the whole of their battle', (side) => {
  expect(recordSeenBy(record, { campaign, viewer: [side] })).toBe(record);
});

it('shows another seat no duels, and only the base statistics', () => {
  const seen = recordSeenBy(record, { campaign, viewer: ['greeks'] });
  expect(seen).toMatchObject({ withheld: true, working: [], ending: record.ending });
  expect(seen.battle.attacker.units[0].veterans.statistics.attack).toBe(2.5);
});
