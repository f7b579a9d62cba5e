import { Api, Channel, type GameDetail, ProblemError } from '@annales/client';
import { type AnyGame, diceFromSeed, type GameCommand, type RevealedEvent } from '@annales/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bell } from '../../libs/client/src/bell';

/** Between two orders, so that the load is the same on any machine. */
const THINKING_MS = 100;
const RETRY_MS = 200;

export interface Seat {
  readonly rules: AnyGame;
  readonly gameId: string;
  readonly side: string;
  readonly token: string;
}

export interface Acknowledged {
  /** The last that the command made. */
  readonly version: number;
  readonly command: GameCommand;
}

/** Plays one seat through the console's own client. It reads the board only when a push tells it to. */
export class StubbornPlayer {
  readonly acknowledged: Acknowledged[] = [];
  readonly heard: RevealedEvent[] = [];
  /** Refusals that neither the rules nor the clock explain. */
  readonly surprises: string[] = [];
  readonly api: Api;
  board?: GameDetail;
  isGivingOrders = false;
  private readonly channel: Channel;
  private readonly bell = new Bell();
  private mood: 'playing' | 'watching' | 'gone' = 'playing';

  constructor(
    url: string,
    readonly seat: Seat,
  ) {
    const credentials = { token: () => Promise.resolve(seat.token) };
    this.api = new Api(url, credentials);
    this.channel = new Channel(url, credentials);
    this.channel.watch(seat.gameId, 0, {
      onEvents: ({ events }) => {
        this.heard.push(...events);
        this.bell.ring();
      },
      onChange: () => undefined,
    });
    void this.play();
  }

  /** It still sees the order in hand through, and follows the game. */
  rest(): void {
    this.mood = 'watching';
  }

  leave(): void {
    this.mood = 'gone';
    this.bell.ring();
    this.channel.close();
  }

  private async play(): Promise<void> {
    while (this.mood !== 'gone') {
      try {
        this.board = await this.api.game(this.seat.gameId);
        if (this.board.waitingOn.includes(this.seat.side)) await this.giveOrders(this.board);
        await this.bell.heard();
      } catch (error) {
        if (!isExpected(error)) this.surprises.push(String(error));
        await sleep(RETRY_MS);
      }
    }
  }

  private async giveOrders({ view, phase, version }: GameDetail): Promise<void> {
    const { rules, gameId, side } = this.seat;
    const plan =
      rules.computerPlayers.get('random')?.plan(view, side, diceFromSeed(`${side} ${version}`)) ?? [];
    for (const { command } of plan) {
      await sleep(THINKING_MS);
      if (this.mood !== 'playing') return;
      this.isGivingOrders = true;
      const reply = this.channel.command(gameId, { ...command, side, phase });
      this.acknowledged.push({ command, ...(await reply.finally(() => (this.isGivingOrders = false))) });
    }
  }
}

function isExpected(error: unknown): boolean {
  if (!(error instanceof ProblemError)) return false;
  return [422, 503].includes(error.status) || ['stale-phase', 'unreachable'].includes(error.code);
}
