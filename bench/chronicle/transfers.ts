import type { ImportedGame } from '@annales/client';
import { verifyLog } from '@annales/engine/verify';
import { findGame } from '@annales/games';
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import type { ClientRequest, IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import type { BenchServer } from '../store/bench-server';

// The client shares the server's process, so it too must hold no file in memory.

export async function importFile(server: BenchServer, path: string): Promise<string> {
  const request = server.request('POST', '/api/imports');
  const [response] = await Promise.all([responseTo(request), pipeline(createReadStream(path), request)]);
  return ((await json(response)) as ImportedGame).id;
}

export async function exportFile(server: BenchServer, id: string, path: string): Promise<void> {
  const response = await responseTo(server.request('GET', `/api/games/${id}/log`).end());
  await pipeline(response, createWriteStream(path));
}

export async function verifyFile(path: string): Promise<void> {
  const verdict = await verifyLog(createReadStream(path), { findGame });
  if (!verdict.ok) throw new Error(`${path}:${verdict.line}: ${verdict.reason}`);
}

async function responseTo(request: ClientRequest): Promise<IncomingMessage> {
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  if ((response.statusCode ?? 0) >= 300) throw new Error(`${request.path} failed: ${await text(response)}`);
  return response;
}
