import type { Team } from '@annales/arena';
import { DEVICE_SHARE, DEVICE_SIDE, SHIELDS } from '../heraldry';
import { PIGMENTS } from './pigments';
import { type Brush, sprite } from './sheet';

/** In pixels: below the first a shield is a speck, and below the second it bears no device. */
const OUTLINED_FROM = 8;
const BLAZONED_FROM = 17;

/** Soldiers' pictures at one size, each drawn once however many wear it. */
export class Tokens {
  private readonly drawn = new Map<string, HTMLCanvasElement>();

  constructor(readonly side: number) {}

  of(team: Team, colour: string): HTMLCanvasElement {
    const key = team + colour;
    const token = this.drawn.get(key) ?? sprite(this.side, (brush) => this.draw(brush, team, colour));
    this.drawn.set(key, token);
    return token;
  }

  private draw(brush: Brush, team: Team, colour: string): void {
    const shield = SHIELDS[team];
    if (this.side < OUTLINED_FROM) {
      brush.fillStyle = colour;
      brush.fill(new Path2D(shield.speck));
      return;
    }
    const outline = new Path2D(shield.outline);
    brush.translate(0.04, 0.055);
    brush.fillStyle = PIGMENTS.shadow;
    brush.fill(outline);
    brush.translate(-0.04, -0.055);
    brush.fillStyle = colour;
    brush.fill(outline);
    brush.lineJoin = 'round';
    brush.lineWidth = 0.04;
    brush.strokeStyle = PIGMENTS.ink;
    brush.stroke(outline);
    if (this.side < BLAZONED_FROM) return;

    brush.save();
    brush.scale(0.86, 0.86);
    brush.strokeStyle = PIGMENTS.gold;
    brush.lineWidth = 0.03;
    brush.stroke(outline);
    brush.restore();
    brush.translate(-DEVICE_SHARE / 2, -DEVICE_SHARE / 2);
    brush.scale(DEVICE_SHARE / DEVICE_SIDE, DEVICE_SHARE / DEVICE_SIDE);
    brush.fillStyle = PIGMENTS.ivory;
    brush.fill(new Path2D(shield.device));
  }
}
