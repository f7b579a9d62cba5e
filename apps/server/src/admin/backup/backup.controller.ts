import { EventStore, writeBackup } from '@annales/event-store';
import { Get, HttpStatus, Res } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Response } from 'express';
import { pipeline } from 'node:stream/promises';
import { AdminController } from '../access/admin.guard';

const GZIP = 'application/gzip';

@AdminController('backup')
export class BackupController {
  constructor(private readonly store: EventStore) {}

  /** It goes by way of a file, so that a slow download does not hold the database. */
  @Get()
  @ApiOperation({ summary: 'A backup of everything, secrets included, for `annales restore`' })
  @ApiResponse({
    status: HttpStatus.OK,
    description: 'Success',
    content: { [GZIP]: { schema: { type: 'string', format: 'binary' } } },
  })
  async download(@Res() response: Response): Promise<void> {
    const folder = await mkdtemp(join(tmpdir(), 'annales-backup-'));
    try {
      const spool = join(folder, 'backup');
      const { createdAt } = await writeBackup(this.store.manager.dataSource, createWriteStream(spool));
      response.attachment(`annales-${createdAt.slice(0, 10)}.jsonl.gz`).type(GZIP);
      response.set('Content-Length', String((await stat(spool)).size));
      // Whoever gives up on a download has nothing more to be told.
      await pipeline(createReadStream(spool), response).catch(() => undefined);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }
}
