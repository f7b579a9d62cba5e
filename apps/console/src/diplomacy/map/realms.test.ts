import { POWER_COLOURS } from './powers';
import { realmsOf } from './realms';

const landsOf = (power, owners) =>
  realmsOf(['SMY', 'SYR', 'SEV', 'BUL'], owners).find(({ colour }) => colour === POWER_COLOURS[power])
    .regions;

it('colours a home province with no centre while its power owns a centre beside it', () => {
  expect(landsOf('turkey', { SMY: 'turkey' })).toEqual(['SMY', 'SYR']);
});

it('gives it to nobody once that centre falls', () => {
  const owners = { SMY: 'russia', BUL: 'turkey' };
  expect(landsOf('turkey', owners)).toEqual(['BUL']);
  expect(landsOf('russia', owners)).toEqual(['SMY']);
});
