import { selfplay } from '@annales/engine';
import { rome } from '../rome';
import { squadOf } from './campaign/state';
import { isServing } from './squads/soldier';

function played(players: string[], start: string) {
  const options = { resolver: 'veterans', start, goal: 'CONQUEST' };
  return [...selfplay(rome, { players, options, seed: 'veterans', maxTurns: 14 }).value.steps];
}

describe.each([
  [['hard', 'normal', 'easy', 'random'], 'historical'],
  [['normal', 'random'], 'dealt'],
])('a Veterans campaign between %j from a %s start', (players, start) => {
  let steps;
  beforeAll(() => {
    steps = played(players, start);
  });

  it('keeps every squad at ten places in range, and brings no dead man or deserter back', () => {
    const gone = new Set();
    const faults = steps.flatMap(({ position: { state } }) => {
      const units = Object.values(state.provinces).flatMap((province) => province.units);
      const ghosts = Object.keys(state.veterans.squads).filter((id) => !units.some((unit) => unit.id === id));
      const unsound = units.filter((unit) => {
        const squad = squadOf(state, unit);
        const serving = squad.filter(isServing);
        for (const man of squad) if (!isServing(man)) gone.add(`${unit.id}/${man.number}`);
        const isAmiss = (man) =>
          man.health > 7 || man.rank > 7 || man.morale > 100 || gone.has(`${unit.id}/${man.number}`);
        return (
          squad.length !== 10 ||
          serving.length !== unit.soldiers ||
          serving.length === 0 ||
          serving.some(isAmiss)
        );
      });
      return [...ghosts, ...unsound];
    });
    expect(faults).toEqual([]);
    expect(gone.size).toBeGreaterThan(0);
  });

  it('lets each seat, and an onlooker, work out its view from the events that it is shown', () => {
    const events = steps.flatMap(({ entries }) => entries);
    for (const viewer of [[], ...steps[0].position.state.seats.map((side) => [side])]) {
      let [whole, folded] = [undefined, undefined];
      for (const event of events) {
        const after = rome.evolve(whole, event);
        if (after.victory) break;
        whole = after;
        const shown = rome.reveal(whole, event, viewer);
        if (shown) folded = rome.evolve(folded, shown);
      }
      expect(rome.view(folded, viewer)).toEqual(rome.view(whole, viewer));
    }
  });
});
