import { diceFromSeed, shuffle } from '@annales/engine';
import fc from 'fast-check';
import { rome } from '../rome';
import { GOALS } from '../victory/goal';
import { advise } from './adviser';
import { obey } from './testing/turns';

const LEVELS = ['easy', 'normal', 'hard'];
const MOST_ORDERS_A_TURN = 400;

function open(seed, seats, options) {
  const dice = diceFromSeed(seed);
  const sides = shuffle(dice, rome.sides).slice(0, seats);
  return rome
    .start({ sides, options: rome.readOptions(options, seats).value }, dice)
    .reduce(rome.evolve, undefined);
}

/** Throws at an illegal order, and at a turn that does not end. */
function playThrough(lastTurn, from, plan, dice) {
  let campaign = from;
  let orders = 0;
  while (!rome.outcome(campaign) && campaign.turn <= lastTurn) {
    const phase = rome.phase(campaign);
    const moves = plan(campaign);
    campaign = moves.reduce((now, move) => obey(now, move, dice), campaign);
    orders = rome.phase(campaign) === phase ? orders + Math.max(1, moves.length) : 0;
    if (orders > MOST_ORDERS_A_TURN) throw new Error(`${phase} does not end.`);
  }
  return campaign;
}

function seated(levels, dice) {
  return (campaign) => {
    const level = levels[campaign.seats.indexOf(campaign.active)];
    return rome.computerPlayers.get(level).plan(campaign, campaign.active, dice);
  };
}

describe('the ladder', () => {
  const winsOf = (level, opponent, deals) =>
    Array.from({ length: deals }).flatMap((_, deal) =>
      [
        [level, opponent],
        [opponent, level],
      ].filter((levels) => {
        const dice = diceFromSeed(`ladder ${deal}`);
        const opening = open(`deal ${deal}`, 2, { start: 'dealt', goal: GOALS[deal % GOALS.length] });
        const { victory, seats } = playThrough(300, opening, seated(levels, dice), dice);
        return levels[seats.indexOf(victory?.faction)] === level;
      }),
    ).length;

  it.each([
    ['hard', 'random', 3, 6],
    ['easy', 'random', 2, 4],
    ['hard', 'easy', 6, 9],
    ['normal', 'easy', 6, 7],
    ['hard', 'normal', 12, 13],
  ])(
    'has %s beat %s, over %i deals played from both seats, at least %i times',
    (level, opponent, deals, wins) => {
      expect(winsOf(level, opponent, deals)).toBeGreaterThanOrEqual(wins);
    },
  );
});

describe('every level', () => {
  const tables = fc
    .record({
      seed: fc.nat().map(String),
      levels: fc.array(fc.constantFrom(...LEVELS, 'random'), { minLength: 1, maxLength: 16, size: 'max' }),
      options: fc.record({
        start: fc.constantFrom('historical', 'dealt'),
        resolver: fc.constantFrom('basic', 'quick'),
        goal: fc.constantFrom(...GOALS),
      }),
    })
    .filter(({ levels, options }) => levels.length > 1 || options.start === 'historical');

  it('gives only legal orders, each with a reason, and ends every turn', () => {
    const property = fc.property(tables, ({ seed, levels, options }) => {
      const dice = diceFromSeed(seed);
      const reasons = [];
      const plan = (campaign) => {
        const moves = seated(levels, dice)(campaign);
        reasons.push(...moves.map(({ reason }) => reason));
        return moves;
      };
      playThrough(20, open(seed, levels.length, options), plan, dice);
      expect(
        reasons.filter((reason) => !/^[A-Z].{10,130}\.$/.test(reason) || /undefined|NaN| -\d/.test(reason)),
      ).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 10 });
  });

  it.each(LEVELS)('lets %s be stopped after any order, and resume', (level) => {
    const dice = diceFromSeed('resume');
    const firstOnly = (campaign) => seated([level, level], dice)(campaign).slice(0, 1);
    expect(playThrough(10, open('resume', 2, {}), firstOnly, dice).turn).toBe(11);
  });

  it.each(LEVELS)('lets %s win alone, and play on', (level) => {
    const dice = diceFromSeed('alone');
    const won = playThrough(300, open('alone', 1, { goal: 'CONQUEST' }), seated([level], dice), dice);
    expect(won.victory.met).toEqual(['CONQUEST']);
    const resumed = rome.resume(won).reduce(rome.evolve, won);
    expect(playThrough(won.turn + 2, resumed, seated([level], dice), dice).turn).toBe(won.turn + 3);
  });

  it('plans the same from a stored copy of a position', () => {
    const dice = diceFromSeed('copy');
    const levels = Array(6).fill('hard');
    const campaign = playThrough(12, open('copy', 6, {}), seated(levels, dice), dice);
    const planFrom = (view) => seated(levels, diceFromSeed('same'))(view);
    const reordered = Object.fromEntries(Object.entries(campaign.provinces).toReversed());
    expect(planFrom(JSON.parse(JSON.stringify({ ...campaign, provinces: reordered })))).toEqual(
      planFrom(campaign),
    );
  });
});

describe('the adviser', () => {
  const movesOf = ({ preparations, command }) =>
    [...preparations, command].map((order) => ({ command: order }));

  it('says the same of the same position', () => {
    const campaign = open('advice', 16, {});
    expect(advise(campaign, campaign.active)).toEqual(advise(structuredClone(campaign), campaign.active));
  });

  it('wins for someone who does just as it says', () => {
    const dice = diceFromSeed('advised');
    const plan = (campaign) =>
      campaign.active === campaign.seats[0]
        ? movesOf(advise(campaign, campaign.active))
        : seated(['', 'random'], dice)(campaign);
    const { victory, seats } = playThrough(300, open('advised', 2, { start: 'dealt' }), plan, dice);
    expect(victory.faction).toBe(seats[0]);
  });

  it('refuses a faction whose turn it is not', () => {
    const campaign = open('advice', 2, {});
    expect(() => advise(campaign, campaign.seats[1])).toThrow('is not waiting on');
  });
});
