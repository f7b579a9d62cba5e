import { EventStore } from '@annales/event-store';
import { Controller, Get, HttpStatus } from '@nestjs/common';
import { z } from 'zod';
import { Public } from '../accounts/sign-in.guard';
import { Replies } from '../http/replies';
import { Admission } from '../limits/admission';
import { Relay } from '../nodes/relay';
import { databaseAway } from '../problems/problem';

const OK = z.object({ status: z.literal('ok') });

@Controller()
export class HealthController {
  constructor(
    private readonly store: EventStore,
    private readonly admission: Admission,
    private readonly relay: Relay,
  ) {}

  @Get('health')
  @Public()
  @Replies(HttpStatus.OK, OK, 'Succeeds once the database answers')
  async check(): Promise<{ status: 'ok' }> {
    await this.store.manager.query('SELECT 1');
    return { status: 'ok' };
  }

  /** It waits for no connection of the pool, so that a node is not taken out of service just for being busy. */
  @Get('ready')
  @Public()
  @Replies(HttpStatus.OK, OK, 'Succeeds while this node is in touch with the database, and is not stopping')
  ready(): { status: 'ok' } {
    this.admission.requireRunning();
    if (!this.relay.isInTouch) throw databaseAway();
    return { status: 'ok' };
  }
}
