import { RECRUIT, recruits, type ServiceEntry } from '@annales/rome/veterans';
import { bookAt, formerSoldiers } from './book';

const [first, second] = recruits(2);
const fallen = { ...second, rank: 1, health: 0 };
const replacement = { ...RECRUIT, number: 3 };
const book = [
  { version: 1, soldiers: [first, second] },
  { version: 20, soldiers: [first, fallen] },
  { version: 30, soldiers: [replacement] },
] as ServiceEntry[];

it('shows a replay nothing that has yet to happen', () => {
  expect(bookAt(book, 20).map(({ version }) => version)).toEqual([1, 20]);
});

it('remembers a man as he fell, once his place is filled', () => {
  expect(formerSoldiers(bookAt(book, 20), [first, fallen])).toEqual([]);
  expect(formerSoldiers(book, [first, replacement])).toEqual([fallen]);
});

it('does not count those who joined later among those who went before', () => {
  expect(formerSoldiers(book, [first, fallen])).toEqual([]);
});
