import type { SoldierVerdict } from '@annales/client';
import { Body, Controller, HttpStatus, Post } from '@nestjs/common';
import { z } from 'zod';
import { Caller } from '../../accounts/sign-in.guard';
import type { User } from '../../accounts/tokens';
import { Hangup } from '../../http/hangup';
import { Replies } from '../../http/replies';
import { SourceBody } from './bodies';
import { Checker } from './checker';

const FAULT = z.object({
  rule: z.string(),
  message: z.string(),
  line: z.int().nullable().describe('From 1. Null for a fault of the whole file'),
});

const VERDICT = z.object({
  ok: z.boolean(),
  name: z.string().optional().describe('Of the class, if it is sound'),
  attributes: z.object({ health: z.int(), armour: z.int(), strength: z.int(), skill: z.int() }).optional(),
  faults: z.array(FAULT).optional().describe('If it is not sound'),
});

@Controller('api/arena/checks')
export class ChecksController {
  constructor(private readonly checker: Checker) {}

  @Post()
  @Replies(HttpStatus.OK, VERDICT, 'Check a soldier file without fighting')
  check(
    @Caller() user: User,
    @Body() { source }: SourceBody,
    @Hangup() signal: AbortSignal,
  ): Promise<SoldierVerdict> {
    return this.checker.check(user, source, signal);
  }
}
