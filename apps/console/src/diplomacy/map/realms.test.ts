import { STANDARD_BOARD } from '@annales/diplomacy';
import { colourIn } from './powers';
import { realmsOf } from './realms';

const landsOf = (power, owners) =>
  realmsOf(STANDARD_BOARD, owners).find(({ colour }) => colour === colourIn(STANDARD_BOARD, power)).regions;

it('colours a home province with no centre while its power owns a centre beside it', () => {
  expect(landsOf('turkey', { SMY: 'turkey' })).toEqual(['ARM', 'SMY', 'SYR']);
});

it('gives it to nobody once that centre falls', () => {
  const owners = { SMY: 'russia', BUL: 'turkey' };
  expect(landsOf('turkey', owners)).toEqual(['BUL']);
  expect(landsOf('russia', owners)).toEqual(['SMY']);
});
