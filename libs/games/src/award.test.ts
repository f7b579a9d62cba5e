import { awardTo, diceFromSeed, playCommand, prepareSetup, startGame } from '@annales/engine';
import { Auditor } from '../../engine/src/verify/auditor';
import { GAMES } from '.';

describe.each(GAMES.filter((game) => game.award))('$id, when it is awarded', (game) => {
  const setup = prepareSetup(
    game,
    { sides: [undefined, undefined], options: {} },
    diceFromSeed('award'),
  ).value;
  const { position, entries: opening } = startGame(game, setup, 'secret');
  const [, second] = setup.sides;

  it('ends, with that side as its one winner, in a step that can be verified', () => {
    const { entries, position: after } = playCommand(game, position, awardTo(second), 'secret').value;
    expect(game.outcome(after.state)).toEqual({ winners: [second] });
    expect([game.waitingOn(after.state), game.hasSecrets(after.state)]).toEqual([[], false]);
    const auditor = new Auditor(game);
    for (const entry of [...opening, ...entries]) auditor.add(entry);
    expect([auditor.proof, auditor.position.hash]).toEqual(['dice', after.hash]);
    expect(playCommand(game, after, awardTo(second), 'secret').code).toBe('game-over');
  });

  it('cannot go to a side with no seat', () => {
    const unseated = game.sides.find((side) => !setup.sides.includes(side));
    expect(playCommand(game, position, awardTo(unseated), 'secret').code).toBe('no-award');
  });
});
