import type { Remark } from '@annales/arena';
import { castOf, type Looks } from '../looks';
import { Reel } from '../reel';
import { duel } from '../testing/duel';
import { Diary } from './diary';

function diaryOf(soldier: number, remarks: Remark[] = [], looks?: Looks) {
  const reel = new Reel(duel(1));
  return new Diary(reel, castOf(reel.opening.field, looks), soldier, remarks);
}

const texts = (diary: Diary, round: number) => diary.linesOf(round).map(({ text }) => text);

describe('a soldier’s diary', () => {
  it('tells moves, lost turns and the fall', () => {
    const blue = diaryOf(1);
    expect(texts(blue, 1)).toEqual(['Moved left, to row 1, column 2.']);
    expect(texts(blue, 3)).toEqual(['Lost the turn. A soldier that can move or attack must do so.']);
    expect(texts(blue, 4)).toEqual(['Took 15 from Red 1, and fell.']);
  });

  it('tells blows given and taken in their order, with their rolls', () => {
    expect(diaryOf(1).linesOf(2)).toEqual([
      { kind: 'suffered', text: 'Took 5 from Red 1, leaving 15.', roll: 'Rolled 12 of 50; 40 or less hits.' },
      { kind: 'deed', text: 'Missed Red 1.', roll: 'Rolled 47 of 50; 40 or less hits.' },
    ]);
  });

  it('puts what the soldier said before what it then did, and leaves out the others’ words', () => {
    const said = { round: 2, team: 'blue', kind: 'log', line: null } as const;
    const blue = diaryOf(1, [
      { ...said, soldier: 0, text: 'not mine' },
      { ...said, soldier: 1, text: 'ouch' },
    ]);
    expect(texts(blue, 2)).toEqual(['Took 5 from Red 1, leaving 15.', 'ouch', 'Missed Red 1.']);
  });

  it('calls soldiers by the names that they were given', () => {
    const looks = { soldier: (id: number) => (id === 1 ? { name: 'Brennus' } : undefined) };
    expect(texts(diaryOf(0, [], looks), 4)).toEqual(['Hit Brennus for 15, a mortal blow.']);
  });
});
