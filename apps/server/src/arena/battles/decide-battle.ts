import { arena, type ArenaOptions, ordersFor, type PlayedBattle, TEAMS } from '@annales/arena';
import { playCommand, startGame, type Step } from '@annales/engine';

export interface Hearing {
  readonly battle: Pick<PlayedBattle, 'armies' | 'recording'>;
  readonly options: ArenaOptions;
  /** The stream's. */
  readonly secret: string;
}

/** The whole log of a battle. The rules decide it afresh from the soldiers' actions, and take no worker's word. */
export function decideBattle({ battle, options, secret }: Hearing): Step {
  let { entries, position } = startGame(arena, { sides: TEAMS, options }, secret);
  for (const order of ordersFor(battle)) {
    const played = playCommand(arena, position, order, secret);
    if (!played.ok)
      throw new RangeError(`The rules refused a battle's ${order.command.type}: ${played.detail}`);
    entries = [...entries, ...played.value.entries];
    position = played.value.position;
  }
  return { entries, position };
}
