import type { PlayedBattle, SoldierCheck } from '@annales/arena';
import { type Checked, pass } from '@annales/engine';
import { enlist } from './enlist';
import { Match } from './match';
import type { BattleRequest } from './requests';
import { Patience } from './sandbox/patience';
import { Sandbox } from './sandbox/sandbox';

const PATIENCE = new Patience();

export async function checkSoldier(source: string): Promise<SoldierCheck> {
  return (await Sandbox.open(PATIENCE)).load(source);
}

export async function playBattle(
  request: BattleRequest,
  patience = PATIENCE,
): Promise<Checked<PlayedBattle>> {
  const { fighters, countsSteps = false } = request;
  const red = await enlist('red', fighters.red, countsSteps, patience);
  if (!red.ok) return red;
  const blue = await enlist('blue', fighters.blue, countsSteps, patience);
  if (!blue.ok) return blue;
  return pass(new Match(request, { red: red.value, blue: blue.value }).play(patience));
}
