import { EventStore, ProjectionRunner } from '@annales/event-store';
import type { ServiceEntry } from '@annales/rome/veterans';
import { HttpStatus } from '@nestjs/common';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { User } from '../accounts/tokens';
import { ProblemError } from '../problems/problem';
import { Campaigns } from './campaigns';
import { findBook } from './ledgers/service';

const UNIT_ID = /^u\d{1,9}$/;

export class ReadService extends Query<ServiceEntry[]> {
  constructor(
    readonly user: User,
    readonly gameId: string,
    readonly unit: string,
  ) {
    super();
  }
}

@QueryHandler(ReadService)
export class ReadServiceHandler implements IQueryHandler<ReadService> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly projections: ProjectionRunner,
    private readonly store: EventStore,
  ) {}

  async execute({ user, gameId, unit }: ReadService): Promise<ServiceEntry[]> {
    const { stream } = await this.campaigns.seenBy(user, gameId);
    await this.projections.catchUp(stream);
    const book = UNIT_ID.test(unit) ? await findBook(this.store.manager, stream.id, unit) : [];
    if (book.length > 0) return book;
    const detail = `This campaign has never had a squad "${unit}". Only Veterans campaigns have squads.`;
    throw new ProblemError(HttpStatus.NOT_FOUND, 'squad-not-found', detail);
  }
}
