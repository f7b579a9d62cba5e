import { Module } from '@nestjs/common';
import { CommandHandler } from '@nestjs/cqrs';
import { join } from 'node:path';
import { CommandsModule } from '../../../apps/server/src/commands/commands.module';
import { Order } from '../../../apps/server/src/commands/order';
import { OrderHandler } from '../../../apps/server/src/commands/order-handler';
import { HostedGames } from '../../../apps/server/src/games/hosted-games';
import { HOSTED_GAMES } from '../../../apps/server/src/registry';
import type { Player } from '../player';
import { RACES } from './rules';

class RaceOrder extends Order {}

@CommandHandler(RaceOrder)
class RaceOrderHandler extends OrderHandler {}

@Module({ imports: [CommandsModule], providers: [RaceOrderHandler] })
class RaceModule {}

const hostedRaces = RACES.map((rules) => ({
  rules,
  orders: { Roll: RaceOrder, Step: RaceOrder, Whisper: RaceOrder },
  projections: [],
  schema: { entities: [], migrations: [] },
  module: RaceModule,
}));

export const WITH_RACES = new HostedGames([...HOSTED_GAMES, ...hostedRaces], join(__dirname, 'worker.ts'));

/** `players` names who plays each side, in the order of play. */
export async function newRace(
  host: Player,
  players: object,
  { game = 'race', finish = 20, ...settings } = {},
) {
  const wish = { game, seats: seatsOf(players), options: { finish }, ...settings };
  return (await host.post('/api/games', wish).expect(201)).body;
}

export function seatsOf(players: object) {
  return Object.entries(players).map(([side, player]) => ({ side, player }));
}

export async function give(player: Player, id: string, side: string, ...types: string[]) {
  for (const type of types) await player.command(id, { side, type }).expect(200);
}
