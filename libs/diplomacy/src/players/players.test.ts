import { diceFromSeed } from '@annales/engine';
import { provinceOf } from '../board/board';
import { diplomacy } from '../diplomacy';
import { centreCount } from '../game/standing';

const POWERS = diplomacy.sides;

/** A game that throws at any refusal, and keeps the results of every phase. */
class Table {
  phases = [];
  state;

  constructor(seed) {
    this.dice = diceFromSeed(seed);
    const options = diplomacy.readOptions({}, POWERS.length).value;
    this.state = diplomacy.start({ sides: POWERS, options }, this.dice).reduce(diplomacy.evolve, undefined);
  }

  give(power, type, data = {}) {
    const decision = diplomacy.decide(this.state, power, { type, data }, this.dice);
    if (!decision.ok) throw new Error(`${power}: ${decision.detail}`);
    this.state = decision.events.reduce(diplomacy.evolve, this.state);
    for (const event of decision.events) if (event.type === 'PhaseAdjudicated') this.phases.push(event.data);
  }

  /** Gives one plan's commands, and returns their types. */
  ask(level, power) {
    const moves = diplomacy.computerPlayers
      .get(level)
      .plan(diplomacy.view(this.state, [power]), power, this.dice);
    for (const { command } of moves) this.give(power, command.type, command.data);
    return moves.map(({ command }) => command.type);
  }

  isStirred(level, power) {
    return diplomacy.computerPlayers.get(level).isStirred(diplomacy.view(this.state, [power]), power);
  }

  play(years, levelOf) {
    while (!this.state.outcome && diplomacy.turn(this.state) <= years) {
      const [power] = diplomacy.waitingOn(this.state);
      this.ask(levelOf(power), power);
    }
    return this;
  }
}

describe.each(['easy', 'normal'])('a whole game between %s players', (level) => {
  let table;
  let results;
  beforeAll(() => {
    table = new Table('whole game').play(40, () => level);
    results = table.phases.flatMap((phase) => phase.results);
  });

  it('ends in a victory, with no order refused or left out', () => {
    expect(table.state.outcome.winners).toHaveLength(1);
    const unordered = results.filter(({ verdict }) => verdict === 'unordered');
    const hadCentres = ({ unit }) => centreCount(table.state, unit.power) > 0;
    expect(unordered.filter(hadCentres)).toEqual([]);
  });

  it('has supports and convoys, each for an order that was given', () => {
    expect(results.map(({ order }) => order.type)).toEqual(expect.arrayContaining(['support', 'convoy']));
    expect(results.filter(({ verdict }) => verdict === 'unmatched' || verdict === 'no-convoy')).toEqual([]);
  });

  it('never has two units of one power make for one province, or meet head-on', () => {
    for (const phase of table.phases) {
      const paths = phase.results.map(({ unit, order }) => {
        const to = order.type === 'move' || order.type === 'retreat' ? order.to : unit.at;
        return { power: unit.power, from: provinceOf(unit.at), to: provinceOf(to) };
      });
      const posts = paths.map(({ power, to }) => `${power} ${to}`);
      const borders = paths.map(({ power, from, to }) => `${power} ${[from, to].sort()}`);
      expect([new Set(posts).size, new Set(borders).size]).toEqual([paths.length, paths.length]);
    }
  });

  it('lands an English army on the continent', () => {
    const landings = results.filter(
      ({ unit, route, verdict }) => unit.power === 'england' && route && verdict === 'succeeded',
    );
    expect(landings.map(({ unit }) => unit.at)).toContainEqual(
      expect.stringMatching(/LON|YOR|EDI|WAL|LVP|CLY/),
    );
  });

  it('opens in the same way with the same dice', () => {
    const { phases } = new Table('whole game').play(1, () => level);
    expect(phases).toEqual(table.phases.slice(0, phases.length));
  });
});

it.each([
  ['easy', 'random'],
  ['normal', 'easy'],
])('one %s wins more than twice its share of centres among six %s', (level, others) => {
  const powers = ['france', 'russia', 'italy'];
  const centres = powers.map((lone) => {
    const { state } = new Table(lone).play(8, (power) => (power === lone ? level : others));
    return centreCount(state, lone);
  });
  expect(centres.reduce((sum, count) => sum + count) / powers.length).toBeGreaterThan((2 * 34) / 7);
});

describe.each(['random', 'easy', 'normal'])('%s', (level) => {
  it('offers no draw, and accepts one unless it leads', () => {
    const table = new Table('draw');
    expect(table.isStirred(level, 'france')).toBe(false);
    table.give('italy', 'VoteDraw', { accept: true });
    // Russia begins with four centres, and the others with three.
    expect([table.isStirred(level, 'france'), table.isStirred(level, 'russia')]).toEqual([true, false]);
    table.ask(level, 'france');
    table.ask(level, 'russia');
    expect(table.state.drawVotes).toEqual(['italy', 'france']);
  });

  it('takes over a power in civil disorder', () => {
    const table = new Table('disorder');
    table.give('france', 'Leave');
    expect(table.isStirred(level, 'france')).toBe(true);
    expect(table.ask(level, 'france')).toEqual(['Rejoin']);
    expect(table.ask(level, 'france')).toEqual(['GiveOrders', 'SetReady']);
  });

  it('takes over in mid-winter, when the builds have all been used', () => {
    const table = new Table('winter');
    while (table.state.position.phase !== 'W1901A') table.ask('easy', diplomacy.waitingOn(table.state)[0]);
    const [power] = diplomacy.waitingOn(table.state);
    const [{ command }] = diplomacy.computerPlayers.get('random').plan(table.state, power, table.dice);
    table.give(power, command.type, command.data);
    expect(table.ask(level, power)).toEqual(['WithdrawOrders', 'GiveOrders', 'SetReady']);
    expect(table.state.ready).toEqual([power]);
  });
});
