import { Reel } from './reel';
import { sceneOf } from './scene';
import { duel } from './testing/duel';

describe('a reel', () => {
  it('opens at any round, in any order', () => {
    const reel = new Reel(duel(197));
    const blueHealth = [200, 0, 199, 1, 77, 2, 200].map((round) => reel.stateAt(round).health[1]);
    expect(blueHealth).toEqual([0, 20, 15, 20, 15, 15, 0]);
  });

  it.each([0, 16, 17, 18, 60])('finds the round of a fall, after %i idle rounds', (idle) => {
    const reel = new Reel(duel(idle));
    expect(reel.roundOfFall(1)).toBe(3 + idle);
    expect(reel.roundOfFall(0)).toBeUndefined();
  });
});

describe('a scene', () => {
  const reel = new Reel(duel());

  it('shows each step from where it began', () => {
    expect(sceneOf(reel, 1).figures[0]).toMatchObject({ from: { row: 1, col: 0 }, at: { row: 1, col: 1 } });
  });

  it('shows hits, misses and wounds', () => {
    expect(sceneOf(reel, 2).figures).toMatchObject([
      { target: { row: 1, col: 2 }, didHit: true, vigour: 1 },
      { target: { row: 1, col: 1 }, didHit: false, vigour: 0.75 },
    ]);
  });

  it('shows a soldier falling, and where it lies', () => {
    const { figures, fallen } = sceneOf(reel, 3);
    expect(figures[1].vigour).toBe(0);
    expect(fallen).toEqual([{ id: 1, team: 'blue', at: { row: 1, col: 2 } }]);
  });

  it('takes an army that was never mustered for absent, and not for dead', () => {
    const { figures, fallen } = sceneOf(new Reel(duel().slice(0, 2)), 0);
    expect(figures.map(({ team }) => team)).toEqual(['red']);
    expect(fallen).toEqual([]);
  });
});
