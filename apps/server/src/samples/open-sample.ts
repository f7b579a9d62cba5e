import type { Reason } from '@annales/client';
import { EventStore, KeyedQueue } from '@annales/event-store';
import { type PlayedOut, Workers } from '@annales/workers';
import { HttpStatus } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { writeReasons } from '../computers/reasons';
import { type HostedGame, HostedGames } from '../games/hosted-games';
import { NEW_TABLE } from '../games/seated-game';
import { recordStanding } from '../games/standing';
import { insertGame } from '../games/writing';
import { insertLog } from '../imports/insert-log';
import { orProblem, ProblemError } from '../problems/problem';

/** Hosts the samples. It has no token or password, so nobody can sign in as it. */
const HOUSE = { id: '00000000-0000-4000-8000-000000000002', name: 'Annales' };

const INSERT_HOUSE = 'INSERT INTO users (id, name) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING';

/** Two nodes may each make one at the same moment. The first is then the one that is shown. */
const SELECT_SAMPLE = `
  SELECT id FROM games JOIN streams USING (id)
  WHERE host_id = $1 AND game = $2 AND id NOT IN (SELECT stream_id FROM fences)
  ORDER BY games.created_at, id LIMIT 1`;

export class OpenSample extends Command<{ id: string }> {
  constructor(readonly game: string) {
    super();
  }
}

/** A sample is played when it is first asked for, so that it neither slows a start nor fills an empty database. */
@CommandHandler(OpenSample)
export class OpenSampleHandler implements ICommandHandler<OpenSample> {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: EventStore,
    private readonly hosted: HostedGames,
    private readonly workers: Workers,
  ) {}

  execute({ game }: OpenSample): Promise<{ id: string }> {
    const { id } = orProblem(this.hosted.find(game), HttpStatus.BAD_REQUEST);
    return this.queue.run(id, async () => {
      const [made] = await this.store.manager.query<{ id: string }[]>(SELECT_SAMPLE, [HOUSE.id, id]);
      return made ?? this.make(this.hosted.named(id));
    });
  }

  private async make({ rules, sample }: HostedGame): Promise<{ id: string }> {
    if (!sample)
      throw new ProblemError(HttpStatus.NOT_FOUND, 'no-sample', `There is no sample of "${rules.id}".`);
    const { setup, steps } = await this.workers.playOut(rules.id, sample);
    const stream = await this.store.createStream(rules);
    const end = await insertLog(
      this.store,
      stream,
      steps.flatMap(({ entries }) => entries),
    );

    const settings = { ...NEW_TABLE.settings, name: sample.name, public: true, spectators: true };
    const seats = setup.sides.map((side, seat) => ({
      side,
      userId: null,
      computer: sample.players[seat] ?? null,
    }));
    const game = { ...NEW_TABLE, stream, hostId: HOUSE.id, options: setup.options, settings, seats };
    await this.store.transaction(async (store) => {
      await store.manager.query(INSERT_HOUSE, [HOUSE.id, HOUSE.name]);
      await insertGame(store, game);
      await recordStanding(store, game, end);
      await writeReasons(store.manager, stream.id, reasonsIn(steps));
    });
    return { id: stream.id };
  }
}

function reasonsIn(steps: PlayedOut['steps']): Reason[] {
  return steps.flatMap(({ entries: [first], reason }) =>
    first?.cause && reason ? [{ version: first.version, side: first.cause.actor, reason }] : [],
  );
}
