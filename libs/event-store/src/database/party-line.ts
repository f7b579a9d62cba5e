import { Client, type ClientConfig, escapeIdentifier, type Notification } from 'pg';

const PATIENCE_MS = 10_000;
const REDIAL_MS = 500;
/** A notification holds under 8,000 bytes. */
const PIECE = /.{1,7900}/g;

/** Two installations may share a database, each in a schema of its own. */
const SELECT_ADDRESS = `SELECT pg_backend_pid() AS pid, 'annales_' || md5(current_schema()) AS channel`;
/** The notifications of one transaction arrive together, and in order. */
const NOTIFY = 'SELECT pg_notify($1, piece) FROM unnest($2::text[]) AS piece';

export interface LineListener {
  /** Whatever was said before this, since the line was last open, has been missed. */
  onOpen(): void;
  onMessage(text: string): void;
  onLost(error: unknown): void;
}

interface Call {
  readonly client: Client;
  readonly channel: string;
}

/** A connection on which every node hears what any other says, in order, for as long as it lasts. It mends itself. */
export class PartyLine {
  private call?: Call;
  private dialling?: Promise<void>;
  private redial?: NodeJS.Timeout;
  private pieces: string[] = [];
  private isClosed = false;

  constructor(
    private readonly config: ClientConfig,
    private readonly listener: LineListener,
  ) {}

  get isOpen(): boolean {
    return this.call !== undefined;
  }

  /** Resolves after the first try, whether or not that succeeded. */
  open(): Promise<void> {
    return (this.dialling = this.dial());
  }

  /** One at a time. It never rejects: what cannot be said is lost, and so is the line. */
  async say(text: string): Promise<void> {
    const { call } = this;
    const pieces = Buffer.from(text).toString('base64').match(PIECE) ?? [];
    const numbered = pieces.map((piece, index) => `${pieces.length - index - 1} ${piece}`);
    await call?.client
      .query(NOTIFY, [call.channel, numbered])
      .catch((error: unknown) => this.lose(call.client, error));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.redial);
    await this.dialling;
    const { call } = this;
    this.call = undefined;
    await call?.client.end();
  }

  private async dial(): Promise<void> {
    const client = new Client({ ...this.config, query_timeout: PATIENCE_MS });
    client.on('error', (error) => this.lose(client, error));
    try {
      await client.connect();
      const { rows } = await client.query<{ pid: number; channel: string }>(SELECT_ADDRESS);
      const [{ pid, channel }] = rows as [(typeof rows)[number]];
      client.on('notification', (notification) => {
        if (notification.processId !== pid) this.hear(notification);
      });
      await client.query(`SET synchronous_commit = off; LISTEN ${escapeIdentifier(channel)}`);
      this.call = { client, channel };
      this.listener.onOpen();
    } catch {
      this.hangUp(client);
    }
  }

  private hear({ payload = '' }: Notification): void {
    const [toCome, piece = ''] = payload.split(' ');
    this.pieces.push(piece);
    if (Number(toCome) > 0) return;
    this.listener.onMessage(Buffer.from(this.pieces.splice(0).join(''), 'base64').toString());
  }

  private lose(client: Client, error: unknown): void {
    if (this.call?.client !== client) return;
    this.call = undefined;
    this.hangUp(client);
    this.listener.onLost(error);
  }

  private hangUp(client: Client): void {
    this.pieces = [];
    client.removeAllListeners('notification').connection.stream.destroy();
    if (!this.isClosed) this.redial = setTimeout(() => void this.open(), REDIAL_MS).unref();
  }
}
