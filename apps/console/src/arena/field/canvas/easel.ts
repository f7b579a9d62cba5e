import type { Size } from './framing';
import { Lens } from './lens';
import { type Ground, paintGround } from './paint-ground';
import { paintFallen, paintTroops, type Picture } from './paint-troops';
import { blank } from './sheet';
import { Tokens } from './tokens';

export type Subject = Pick<Picture, 'scene' | 'selected' | 'colourOf'>;

/** In pixels. On smaller squares a step is too short to see, and there are the most soldiers to draw. */
const SMOOTH_FROM = 6;

interface Canvases {
  readonly ground: HTMLCanvasElement;
  readonly fallen: HTMLCanvasElement;
  readonly troops: HTMLCanvasElement;
}

/** Paints the field, at most once a frame. What changes seldom has a canvas of its own, and is left alone. */
export class Easel {
  readonly lens: Lens;
  private canvases: Canvases | undefined;
  private subject: Subject | undefined;
  private tokens = new Tokens(0);
  private isGroundStale = true;
  private areFallenStale = true;
  private request: number | undefined;
  private step = { began: 0, lasts: 0 };

  constructor(private readonly ground: Ground) {
    this.lens = new Lens(ground);
  }

  attach(viewport: HTMLElement, canvases: Canvases): () => void {
    this.canvases = canvases;
    const detach = this.lens.attach(viewport, () => {
      this.isGroundStale = true;
      this.areFallenStale = true;
      this.schedule();
    });
    return () => {
      detach();
      this.canvases = undefined;
    };
  }

  /** The round that follows the one on show is played out over `stepMs`. Any other appears at once. */
  show(subject: Subject, stepMs: number): void {
    const before = this.subject?.scene.round;
    const { round } = subject.scene;
    if (round !== before) this.step = { began: performance.now(), lasts: round - 1 === before ? stepMs : 0 };
    // The fallen only ever grow in number, so the same count is the same soldiers.
    this.areFallenStale ||=
      subject.scene.fallen.length !== this.subject?.scene.fallen.length ||
      subject.colourOf !== this.subject.colourOf;
    this.subject = subject;
    this.schedule();
  }

  private schedule(): void {
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.paint(this.lens.size);
    });
  }

  private paint(screen: Size): void {
    if (!this.canvases || !this.subject || screen.width === 0) return;
    const { framing } = this.lens;
    if (this.isGroundStale) paintGround(blank(this.canvases.ground, screen), this.ground, framing, screen);
    this.isGroundStale = false;
    if (this.tokens.side !== framing.cell) this.tokens = new Tokens(framing.cell);

    const { began, lasts } = this.step;
    const isAtOnce = lasts === 0 || framing.cell < SMOOTH_FROM;
    const progress = isAtOnce ? 1 : Math.min(1, (performance.now() - began) / lasts);
    const picture = { ...this.subject, progress, framing, screen, tokens: this.tokens };
    if (this.areFallenStale) paintFallen(blank(this.canvases.fallen, screen), picture);
    this.areFallenStale = false;
    paintTroops(blank(this.canvases.troops, screen), picture);
    if (progress < 1) this.schedule();
  }
}
