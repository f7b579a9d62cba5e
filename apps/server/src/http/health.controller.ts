import { EventStore } from '@annales/event-store';
import { Controller, Get, HttpStatus } from '@nestjs/common';
import { z } from 'zod';
import { Public } from '../accounts/sign-in.guard';
import { Replies } from './replies';

@Controller('health')
export class HealthController {
  constructor(private readonly store: EventStore) {}

  @Get()
  @Public()
  @Replies(HttpStatus.OK, z.object({ status: z.literal('ok') }), 'Succeeds once the database answers')
  async check(): Promise<{ status: 'ok' }> {
    await this.store.manager.query('SELECT 1');
    return { status: 'ok' };
  }
}
