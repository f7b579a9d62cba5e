import { ENDINGS, STEMS } from './names';

const RUDE =
  /anal|anus|arse|ass|clit|cock|coon|cum|cunt|dick|fag|fuck|homo|jew|nazi|nig|piss|porn|rape|sex|shit|slut|tit|turd|wank/i;

it('can make no rude name', () => {
  const names = STEMS.flatMap((stem) => ENDINGS.map((ending) => stem + ending));
  expect(names.filter((name) => RUDE.test(name))).toEqual([]);
});
