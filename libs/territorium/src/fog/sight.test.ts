import { territorium } from '../territorium';
import { attack, choose, END_TURN, fight, given, move } from '../testing/given';
import { landsOf } from './view';

const kindsFor = (scene, side) => [...'abcdefgh'].map((id) => scene.knownTo(side, id).kind[0]).join('');

describe('sight', () => {
  const scene = given({ a: 'red 5', d: 'blue 3 vision' });

  it('reaches the territories next door, and three steps with Vision', () => {
    expect(kindsFor(scene, 'red')).toBe('osuuuuuu');
    expect(kindsFor(scene.after(choose('a', 'vision')), 'red')).toBe('osssuuuu');
  });

  it('reaches further for a colour with the gift', () => {
    const keen = given({ a: 'red 5', h: 'blue 3' }, { red: { sight: 1 } });
    expect(kindsFor(keen, 'red')).toBe('ossuuuuu');
    expect(kindsFor(keen.after(choose('a', 'vision')), 'red')).toBe('ossssuuu');
  });

  it('shows a rival’s units and walls, but not its look-outs', () => {
    const seen = { kind: 'seen', owner: 'blue', units: 3, fortified: false, lastSeen: null };
    expect(given({ a: 'red 1', b: 'blue 3 vision' }).knownTo('red', 'b')).toEqual(seen);
    expect(given({ a: 'red 1', b: 'blue 3 defend' }).knownTo('red', 'b')).toEqual({
      ...seen,
      fortified: true,
    });
  });

  it('keeps what has gone out of sight as it was, with the turn', () => {
    const looked = given({ a: 'red 5 vision', d: 'blue 3' }).nextRound();
    const later = looked.after(choose('a', 'train')).nextRound().nextRound();
    expect(later.at('d').units).toBe(7);
    expect(later.knownTo('red', 'd')).toMatchObject({ units: 3, lastSeen: 2 });
  });

  it('leaves the loser of a territory knowing who took it', () => {
    const lost = given({ a: 'red 5', b: 'blue 1', h: 'blue 1' })
      .after(attack('a', 'b', 4))
      .after(fight(), 90, 0);
    expect(lost.after(END_TURN).knownTo('blue', 'b')).toMatchObject({ owner: 'red', units: 4, lastSeen: 1 });
  });

  it('shows a battle to the two who fight it, and to nobody else', () => {
    const { war } = given({ a: 'red 5', b: 'blue 2', c: 'green 1' }).after(attack('a', 'b', 4));
    const seesIt = (viewer) => territorium.view(war, viewer).battle !== null;
    expect([['red'], ['blue'], ['green'], []].map(seesIt)).toEqual([true, true, false, false]);
  });
});

describe('several sides’ sight together', () => {
  const { war } = given({ a: 'red 5', d: 'blue 3', h: 'green 1' });
  const ownersFor = (viewer) => landsOf(territorium.view(war, viewer)).map((land) => land.owner);

  it('is all that any of them knows', () => {
    expect(ownersFor(['red', 'green'])).toEqual(['red', null, ...Array(4), null, 'green']);
  });

  it('is everything, for every seat', () => {
    expect(ownersFor(war.seats)).toEqual(['red', null, null, 'blue', null, null, null, 'green']);
  });
});

describe('an order is final', () => {
  const isFinal = (scene, command) => scene.after(command).events.some(territorium.isFinal);
  const scene = given({ a: 'red 5', b: 'red 2', c: 'blue 3' });

  it('once it uncovers land, or begins a battle', () => {
    expect(isFinal(scene, choose('b', 'vision'))).toBe(true);
    expect(isFinal(scene, attack('b', 'c', 1))).toBe(true);
    expect(isFinal(given({ a: 'red 5', h: 'blue 1' }), move('a', 'b', 1))).toBe(true);
  });

  it('but not because a rival saw it', () => {
    expect(scene.after(move('a', 'b', 1)).knownTo('blue', 'b').units).toBe(3);
    expect(isFinal(scene, move('a', 'b', 1))).toBe(false);
  });
});
