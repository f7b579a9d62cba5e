import type { AdminEventPage } from '@annales/client';
import { Get, HttpStatus, Query } from '@nestjs/common';
import { Replies } from '../../http/replies';
import { AdminController } from '../access/admin.guard';
import { EVENT_PAGE } from '../replies';
import { EventBrowser } from './event-browser';
import { AdminEventsQuery } from './events-query';

@AdminController('events')
export class AdminEventsController {
  constructor(private readonly browser: EventBrowser) {}

  @Get()
  @Replies(HttpStatus.OK, EVENT_PAGE, 'The events of one game or of all, newest first')
  list(@Query() filter: AdminEventsQuery): Promise<AdminEventPage> {
    return this.browser.page(filter);
  }
}
