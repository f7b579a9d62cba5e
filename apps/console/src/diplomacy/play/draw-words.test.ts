import { diplomacy } from '@annales/diplomacy';
import { whyNoDraw } from './draw-words';

function reasonWith(computer: string) {
  const sides = ['france', 'russia'];
  const opening = diplomacy.start({ sides, options: diplomacy.readOptions({}).value });
  const seats = sides.map((side) => ({ side, kind: side === computer ? 'computer' : 'human' }));
  return whyNoDraw(diplomacy.view(opening.reduce(diplomacy.evolve, undefined), []), seats);
}

it('says that a computer will refuse a draw only while it leads', () => {
  expect(reasonWith('russia')).toMatch(/^Russia will not agree/);
  expect(reasonWith('france')).toBeUndefined();
});
