import { NAME_FAMILIES } from './names';

const RUDE =
  /anal|anus|arse|ass|clit|cock|coon|cum|cunt|dick|fag|fuck|homo|jew|nazi|nig|piss|porn|rape|sex|shit|slut|tit|turd|wank/i;

it('can make no rude name', () => {
  expect(NAME_FAMILIES.flat().filter((name) => RUDE.test(name))).toEqual([]);
});
