import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Pool } from 'pg';
import { Server } from 'socket.io';

// The baseline: socket.io and pg alone, with one row committed before each acknowledgement, and no rules.

const CREATE =
  'CREATE TABLE IF NOT EXISTS bare (game uuid, version integer, data json, PRIMARY KEY (game, version))';

async function serve(): Promise<void> {
  const pool = new Pool({ connectionString: process.env.DATABASE_URL });
  await pool.query(CREATE);
  const http = createServer();
  new Server(http).on('connection', (socket) => {
    let version = 0;
    socket.on('command', (command: { gameId: string }, acknowledge: (reply: object) => void) => {
      const row = [command.gameId, ++version, JSON.stringify(command)];
      void pool.query('INSERT INTO bare VALUES ($1, $2, $3)', row).then(() => acknowledge({ version }));
    });
  });
  http.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`));
}

void serve();
