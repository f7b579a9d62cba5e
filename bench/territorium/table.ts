import { type ComputerPlayer, diceFromSeed, shuffle } from '@annales/engine';
import {
  type Colour,
  COLOURS,
  territorium,
  type TerritoriumCommand,
  type War,
  type WarView,
} from '@annales/territorium';

export const STYLES = ['aggressive', 'defensive', 'expansive'];
export const MOST_TURNS = 300;

type Player = ComputerPlayer<WarView, TerritoriumCommand>;

export interface Seat {
  readonly side: Colour;
  readonly style: string;
}

/** The seed deals the colours, and the order of play. */
export function dealSeats(seed: string, styles: readonly string[]): Seat[] {
  const dice = diceFromSeed(`${seed}/seats`);
  const order = shuffle(dice, styles);
  return shuffle(dice, COLOURS).flatMap((side) => order.splice(0, 1).map((style) => ({ side, style })));
}

/** A war played by its own rules, without the hashed log that would take most of the time. */
export class Table {
  war: War;
  private readonly dice;

  constructor(
    readonly seats: readonly Seat[],
    territories: number,
    seed: string,
  ) {
    this.dice = diceFromSeed(`${seed}/dice`);
    const setup = { sides: seats.map(({ side }) => side), options: { territories, map: null } };
    const opening = territorium.start(setup, this.dice);
    const war = opening.reduce<War | undefined>((now, event) => territorium.evolve(now, event), undefined);
    if (!war) throw new Error('The war never started.');
    this.war = war;
  }

  playThrough(lastTurn: number): this {
    while (!this.war.winner && this.war.turn <= lastTurn) {
      const { active } = this.war;
      const orders = this.playerOf(active).plan(territorium.view(this.war, [active]), active, this.dice);
      for (const { command } of orders) {
        const decision = territorium.decide(this.war, active, command, this.dice);
        if (!decision.ok) throw new Error(`${active} gave an illegal order: ${decision.detail}`);
        for (const event of decision.events) this.war = territorium.evolve(this.war, event);
      }
    }
    return this;
  }

  private playerOf(side: Colour): Player {
    const style = this.seats.find((seat) => seat.side === side)?.style ?? '';
    const player = territorium.computerPlayers.get(style);
    if (!player) throw new RangeError(`There is no player "${style}".`);
    return player;
  }
}
