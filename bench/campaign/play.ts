import { type ComputerPlayer, diceFromSeed } from '@annales/engine';
import { type Campaign, rome, type RomeCommand, type RomeEvent, type RomeOptions } from '@annales/rome';

export type Player = ComputerPlayer<Campaign, RomeCommand>;

export const MOST_TURNS = 300;

export interface Match {
  readonly seed: string;
  readonly options: RomeOptions;
  /** In the order of play. */
  readonly seats: readonly { readonly side: string; readonly player: string }[];
}

export interface Result {
  readonly match: Match;
  readonly turns: number;
  /** The seat that won, if any did. */
  readonly winner: number | undefined;
  /** The turn on which the first seat was put out. */
  readonly firstOut: number | undefined;
  readonly battles: number;
  readonly drawnAtLimit: number;
}

export type PlayAll = (matches: readonly Match[]) => Promise<Result[]>;

/** A campaign played by its own rules, without the hashed log that would take most of the time. */
export class Table {
  firstOut: number | undefined;
  drawnAtLimit = 0;
  private readonly dice;
  private readonly playersDice;

  constructor(
    public campaign: Campaign,
    private readonly playerOf: (side: string) => Player,
    seed: string,
  ) {
    this.dice = diceFromSeed(`${seed}/dice`);
    this.playersDice = diceFromSeed(`${seed}/players`);
  }

  playThrough(lastTurn: number): void {
    while (!this.campaign.victory && this.campaign.turn <= lastTurn) {
      const { active } = this.campaign;
      const view = rome.view(this.campaign, [active]);
      for (const { command } of this.playerOf(active).plan(view, active, this.playersDice)) {
        const decision = rome.decide(this.campaign, active, command, this.dice);
        if (!decision.ok) throw new Error(`${active} gave an illegal order: ${decision.detail}`);
        for (const event of decision.events) this.apply(event);
      }
    }
  }

  private apply(event: RomeEvent): void {
    this.campaign = rome.evolve(this.campaign, event);
    const { type, data } = event;
    if (
      type === 'BattleEnded' &&
      data.result === 'draw' &&
      data.attacker.some(({ fate }) => fate === 'standing')
    ) {
      this.drawnAtLimit++;
    }
    if (type === 'FactionEliminated' && this.campaign.seats.includes(data.faction)) {
      this.firstOut ??= this.campaign.turn;
    }
  }
}

export function setTable({ seed, options, seats }: Match, playerNamed: (name: string) => Player): Table {
  const opening = rome.start(
    { sides: seats.map(({ side }) => side), options },
    diceFromSeed(`${seed}/start`),
  );
  const campaign = opening.reduce<Campaign | undefined>(
    (state, event) => rome.evolve(state, event),
    undefined,
  );
  if (!campaign) throw new Error('The campaign never started.');
  const playerOf = (side: string): Player =>
    playerNamed(seats.find((seat) => seat.side === side)?.player ?? '');
  return new Table(campaign, playerOf, seed);
}

export function play(match: Match, playerNamed: (name: string) => Player): Result {
  const table = setTable(match, playerNamed);
  table.playThrough(MOST_TURNS);
  const { campaign, firstOut, drawnAtLimit } = table;
  const { victory, seats, turn, battlesFought } = campaign;
  const winner = victory && turn <= MOST_TURNS ? seats.indexOf(victory.faction) : undefined;
  return { match, turns: turn, winner, firstOut, battles: battlesFought, drawnAtLimit };
}

export function winnerOf({ match, winner }: Result): Match['seats'][number] | undefined {
  return winner === undefined ? undefined : match.seats[winner];
}
