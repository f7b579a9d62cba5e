import type { Round, Upkeep } from '@annales/client';
import { Get, HttpStatus, Post } from '@nestjs/common';
import { Replies } from '../../http/replies';
import { AdminController } from '../access/admin.guard';
import { ROUND, UPKEEP } from '../replies';
import { Caretaker } from './caretaker';

@AdminController('upkeep')
export class UpkeepController {
  constructor(private readonly caretaker: Caretaker) {}

  @Get()
  @Replies(HttpStatus.OK, UPKEEP, "The projections' lag, and the progress of the latest check and rebuild")
  upkeep(): Promise<Upkeep> {
    return this.caretaker.upkeep();
  }

  @Post('check')
  @Replies(HttpStatus.OK, ROUND, 'Start an integrity check of the whole store, unless one is running')
  check(): Round {
    return this.caretaker.start('check');
  }

  @Post('rebuild')
  @Replies(HttpStatus.OK, ROUND, 'Start to rebuild every projection, unless that is under way')
  rebuild(): Round {
    return this.caretaker.start('rebuild');
  }
}
