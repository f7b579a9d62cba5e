import { attack, choose, END_TURN, fight, given, move, RETREAT } from '../testing/given';

describe('a move', () => {
  const scene = given({ b: 'red 5', c: 'red 2', h: 'blue 3' });

  it('takes an empty territory, which begins on Train', () => {
    const moved = scene.after(move('b', 'a', 2));
    expect(moved.at('a')).toMatchObject({ owner: 'red', units: 2, option: 'train' });
    expect(moved.at('b').units).toBe(3);
  });

  it('may empty a territory, which is then nobody’s', () => {
    expect(scene.after(move('b', 'c', 5)).at('b')).toBeNull();
  });

  it('lets only those march on that were there before', () => {
    const joined = scene.after(move('b', 'c', 4));
    expect(joined.ruling(move('c', 'd', 3))).toMatchObject({ code: 'units-have-moved' });
    expect(joined.after(move('c', 'd', 2)).at('c').units).toBe(4);
    expect(
      joined
        .nextRound()
        .after(move('c', 'd', 6))
        .at('d').units,
    ).toBe(6);
  });

  it('is an attack, if it enters an enemy’s territory', () => {
    const border = given({ a: 'red 5', b: 'blue 3' });
    expect(border.after(move('a', 'b', 4)).war.battle).toMatchObject({ invaders: 4, defenders: 3 });
  });
});

describe('options', () => {
  const scene = given({ b: 'red 5', h: 'blue 3' });

  it('Train gives two units at the start of the next turn, turn after turn', () => {
    expect(scene.after(END_TURN).at('b').units).toBe(5);
    expect(scene.after(END_TURN).at('h').units).toBe(3);
    expect(scene.nextRound().at('b').units).toBe(7);
    expect(scene.nextRound().nextRound().at('b').units).toBe(9);
  });

  it.each(['defend', 'vision'])('%s stands until it is changed, and trains nobody', (option) => {
    const later = scene.after(choose('b', option)).nextRound().nextRound();
    expect(later.at('b')).toMatchObject({ units: 5, option });
    expect(later.after(choose('b', 'train')).nextRound().at('b').units).toBe(7);
  });

  it('a march takes the place of the standing option for one turn', () => {
    const next = scene.after(move('b', 'a', 1)).nextRound();
    expect([next.at('b').units, next.at('a').units]).toEqual([4, 3]);
    expect(next.nextRound().at('b').units).toBe(6);
  });

  it('a territory that marched is not fortified', () => {
    const fort = given({ b: 'red 5 defend', c: 'blue 3' });
    const isFortified = (from) => from.after(END_TURN).after(attack('c', 'b', 2)).war.battle.fortified;
    expect([isFortified(fort), isFortified(fort.after(move('b', 'a', 1)))]).toEqual([true, false]);
  });

  it('a colour’s levy goes to each lone unit that trains', () => {
    const posts = { a: 'green 1', b: 'green 2', c: 'green 1 defend', h: 'blue 1' };
    const next = given(posts, { green: { levy: 1 } }).nextRound();
    expect(['a', 'b', 'c'].map((id) => next.at(id).units)).toEqual([4, 4, 1]);
  });
});

describe('refusals', () => {
  const scene = given({ a: 'red 2', b: 'red 5', c: 'blue 3' });

  it.each([
    [move('b', 'd', 1), 'not-adjacent', 'D is not next to B, which borders A, C.'],
    [move('b', 'b', 1), 'not-adjacent', 'The units are in B already.'],
    [attack('b', 'c', 5), 'nobody-left-behind', 'An attack must leave at least one unit in B.'],
    [move('b', 'c', 5), 'nobody-left-behind', 'An attack must leave at least one unit in B.'],
    [move('b', 'a', 6), 'too-few-units', 'B has 5, not 6.'],
    [attack('b', 'a', 1), 'own-territory', 'A is yours already. Move there instead.'],
    [move('c', 'd', 1), 'not-your-territory', 'C is not yours.'],
    [choose('e', 'defend'), 'not-your-territory', 'E is not yours.'],
    [move('b', 'constructor', 1), 'unknown-territory', 'There is no territory "constructor" on this map.'],
    [choose('z', 'train'), 'unknown-territory', 'There is no territory "z" on this map.'],
    [fight(), 'no-battle', 'There is no battle. Attack an enemy territory first.'],
    [RETREAT, 'no-battle', 'There is no battle. Attack an enemy territory first.'],
  ])('%j is %s', (command, code, detail) => {
    expect(scene.ruling(command)).toEqual({ ok: false, code, detail });
  });

  const options = [move('b', 'a', 1), choose('b', 'defend'), choose('b', 'train')];

  it.each(options)('no option may follow %j in one turn', (first) => {
    const codes = [...options, attack('b', 'c', 1)].map((second) => scene.after(first).ruling(second).code);
    expect(new Set(codes)).toEqual(new Set(['option-taken']));
  });

  it.each([END_TURN, move('a', 'b', 1), choose('a', 'vision'), attack('b', 'c', 1)])(
    '%j must wait for the battle',
    (command) => {
      expect(scene.after(attack('b', 'c', 3)).ruling(command)).toMatchObject({ code: 'battle-under-way' });
    },
  );

  it.each([fight(), RETREAT])('the defender may not choose %j', (command) => {
    expect(scene.after(attack('b', 'c', 3)).ruling(command, [], 'blue')).toMatchObject({
      code: 'not-your-turn',
    });
  });
});
