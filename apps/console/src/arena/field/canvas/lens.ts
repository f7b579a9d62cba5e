import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import { centreOf, fitted, type Framing, type Grid, isOnScreen, LARGEST_CELL } from './framing';
import type { Point, Size, Place } from './framing';

/** A press that strays further than this many pixels is a drag, and selects nobody. */
const CLICK_SLOP = 5;

/** Pans and zooms the field outside React. At its widest it shows the whole field. */
export class Lens {
  size: Size = { width: 0, height: 0 };
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(CLICK_SLOP);
  private transform = zoomIdentity;
  private viewport: HTMLElement | undefined;

  constructor(private readonly grid: Grid) {}

  get framing(): Framing {
    const whole = fitted(this.grid, this.size);
    const [x, y] = this.transform.apply([whole.x, whole.y]);
    return { x, y, cell: whole.cell * this.transform.k };
  }

  get isZoomed(): boolean {
    return this.transform.k > 1;
  }

  attach(viewport: HTMLElement, onMove: () => void): () => void {
    this.viewport = viewport;
    this.behaviour.on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
      this.transform = transform;
      viewport.dataset.zoomed = String(this.isZoomed);
      onMove();
    });
    // Until it is zoomed, one finger has nothing to pan, and scrolls the page instead.
    this.behaviour.filter((event: Event) => this.isZoomed || !isOneFinger(event));
    select(viewport).call(this.behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => this.measure(viewport));
    observer.observe(viewport);
    return () => {
      observer.disconnect();
      select(viewport).on('.zoom', null);
      this.viewport = undefined;
    };
  }

  zoomBy(factor: number): void {
    if (this.viewport) this.behaviour.scaleBy(select(this.viewport), factor);
  }

  panBy({ x, y }: Point): void {
    const { k } = this.transform;
    if (this.viewport) this.behaviour.translateBy(select(this.viewport), -x / k, -y / k);
  }

  /** Centres a square that is out of sight. */
  reveal(square: Place): void {
    const centre = centreOf(square, this.framing);
    if (isOnScreen(centre, this.size, -this.framing.cell / 2)) return;
    this.panBy({ x: centre.x - this.size.width / 2, y: centre.y - this.size.height / 2 });
  }

  private measure(viewport: HTMLElement): void {
    const { clientWidth: width, clientHeight: height } = viewport;
    if (width === 0 || height === 0) return;
    this.size = { width, height };
    this.behaviour.scaleExtent([1, LARGEST_CELL / fitted(this.grid, this.size).cell]).translateExtent([
      [0, 0],
      [width, height],
    ]);
    // It brings the view within the new limits, and has it painted.
    this.zoomBy(1);
  }
}

function isOneFinger(event: Event): boolean {
  return event.type === 'touchstart' && (event as TouchEvent).touches.length === 1;
}
