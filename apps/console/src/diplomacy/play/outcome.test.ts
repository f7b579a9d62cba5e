import { diplomacy, type DiplomacyView } from '@annales/diplomacy';
import { headingOf, outcomeInWords } from './outcome';

function viewAfter(how: string, winners: string[]): DiplomacyView {
  const options = diplomacy.readOptions({ map: 'aegean' }).value;
  const opening = diplomacy.start({ sides: ['athens', 'sparta', 'persia'], options });
  const events = [...opening, { type: 'GameEnded', data: { how, winners } }];
  return diplomacy.view(events.reduce(diplomacy.evolve, undefined), []);
}

it('tells an umpire’s award from a draw', () => {
  expect(outcomeInWords(viewAfter('award', ['sparta']))).toBe('Sparta wins, by the rules of the tournament.');
  expect(headingOf(viewAfter('award', ['sparta']), ['athens'])).toBe('Sparta wins');
  expect(outcomeInWords(viewAfter('draw', ['athens', 'sparta']))).toBe('Athens and Sparta share the draw.');
});

it('calls a draw that nobody shares a victory', () => {
  expect(headingOf(viewAfter('draw', ['athens']), ['athens'])).toBe('Victory');
  expect(headingOf(viewAfter('draw', ['athens', 'sparta']), ['athens'])).toBe('A draw');
});
