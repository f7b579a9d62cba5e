import { battle, logOf, opening } from '../testing/opening';
import { battleToShow, interludeOf, viewpointOf } from './interludes';

const campaign = opening('romans', 'gauls', 'pontus');
const nothing = { battle: 0, fallen: [] };
const victory = { faction: 'pontus', turn: 1, met: ['CONQUEST'] } as const;

describe('the battles to show', () => {
  const log = logOf(
    ...battle(1, 'romans', 'gauls', 'cisalpina', 'draw'),
    ...battle(2, 'gauls', 'greeks', 'massalia', 'draw'),
    ...battle(3, 'gauls', 'romans', 'etruria', 'draw'),
    ...battle(4, 'romans', 'gauls', 'cisalpina', 'draw'),
  );

  it.each([
    [0, 1],
    [1, 4],
    [4, undefined],
  ])('are those that this browser began: after battle %s comes %s', (seen, next) => {
    expect(battleToShow(log, ['romans'], { ...nothing, battle: seen })).toBe(next);
  });

  it('include those that another person began against it, but not against anyone else', () => {
    expect(battleToShow(log, ['romans'], { ...nothing, battle: 1 }, ['gauls'])).toBe(3);
  });
});

describe('the interlude', () => {
  it('is a hand-over once a turn, and only between two living humans', () => {
    const humans = ['romans', 'gauls'];
    expect(interludeOf(campaign, humans, nothing)).toEqual({ kind: 'hand-over' });
    expect(interludeOf(campaign, humans, { ...nothing, handedOver: 'turn-1-romans' })).toBeUndefined();
    expect(interludeOf({ ...campaign, active: 'pontus' }, humans, nothing)).toBeUndefined();
    expect(interludeOf(campaign, ['romans'], nothing)).toBeUndefined();
  });

  it('tells a fallen human once, and then shows the victory to the other', () => {
    const won = { ...campaign, eliminated: ['gauls'], victory };
    const humans = ['gauls', 'pontus'];
    expect(interludeOf(won, humans, nothing)).toEqual({ kind: 'lost', faction: 'gauls', last: false });
    expect(interludeOf(won, humans, { ...nothing, fallen: ['gauls'] })).toEqual({ kind: 'victory' });
  });

  it('stays lost when no human is left', () => {
    const lost = { ...campaign, eliminated: ['gauls'] };
    const interlude = interludeOf(lost, ['gauls'], { ...nothing, fallen: ['gauls'] });
    expect(interlude).toEqual({ kind: 'lost', faction: 'gauls', last: true });
  });

  it('lets a fallen human watch on, as far as a rival’s victory', () => {
    const lost = { ...campaign, eliminated: ['gauls'] };
    const seen = { ...nothing, fallen: ['gauls'], watchingOn: true };
    expect(interludeOf(lost, ['gauls'], seen)).toBeUndefined();
    expect(interludeOf({ ...lost, victory }, ['gauls'], seen)).toEqual({ kind: 'victory' });
  });

  it('is no victory once the campaign is played on', () => {
    expect(interludeOf({ ...campaign, victory, playingOn: true }, ['romans'], nothing)).toBeUndefined();
  });
});

describe('the viewpoint', () => {
  it.each([
    ['romans', ['romans', 'pontus'], 'romans'],
    ['gauls', ['romans', 'pontus'], 'romans'],
    ['romans', ['gauls', 'pontus'], 'pontus'],
    ['gauls', [], 'gauls'],
  ])('with %s to play, for the holder of %j, is %s', (active, mine, viewpoint) => {
    expect(viewpointOf({ ...campaign, active }, mine)).toBe(viewpoint);
  });
});
