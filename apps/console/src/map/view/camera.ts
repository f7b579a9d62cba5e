import type { Point } from '@annales/atlas';
import { select } from 'd3-selection';
import 'd3-transition';
import { zoom, ZoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { centredOn, frame, nudge, type Scales, showsAll, type Size, type View } from './framing';
import { prefersStillness } from './motion';

const CLOSEST = 4;
const GLIDE_MS = 600;
const STEP_MS = 200;
/** A press that strays further than this many pixels is a drag, and selects nothing. */
const CLICK_SLOP = 5;

type Extent = [[number, number], [number, number]];
type Watcher = (view: View, resting: boolean) => void;

const extentOf = ({ width, height }: Size): Extent => [
  [0, 0],
  [width, height],
];

/** Holds the view outside React, so that moving it renders nothing. */
export class Camera {
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly watchers = new Set<Watcher>();
  private viewport: HTMLElement | undefined;
  private size: Size = { width: 0, height: 0 };
  private insetBottom = 0;
  private view: View = { k: 1, x: 0, y: 0 };
  /** Where a glide under way will end. The next move starts from there, so that quick moves add up. */
  private goal: View = this.view;
  /** What to frame once the viewport has a size. */
  private opening: readonly Point[] | undefined = [];

  constructor(
    private readonly plate: Size,
    private readonly framing?: Scales,
  ) {
    this.behaviour
      .clickDistance(CLICK_SLOP)
      .extent(() => extentOf(this.screen))
      .translateExtent(extentOf(plate))
      .on('zoom end', ({ type, transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.view = transform;
        if (sourceEvent) this.goal = transform;
        for (const watcher of this.watchers) watcher(transform, type === 'end');
      });
  }

  /** The part of the viewport that nothing covers. */
  get screen(): Size {
    const { width, height } = this.size;
    return { width, height: Math.max(height / 5, height - this.insetBottom) };
  }

  get scale(): number {
    return this.view.k;
  }

  attach(viewport: HTMLElement): () => void {
    this.viewport = viewport;
    select(viewport).call(this.behaviour).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => this.measure(viewport));
    observer.observe(viewport);
    return () => {
      observer.disconnect();
      select(viewport).interrupt().on('.zoom', null);
      this.viewport = undefined;
    };
  }

  /** Calls `watcher` now and at every move, until the returned function is called. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    watcher(this.view, true);
    return () => this.watchers.delete(watcher);
  }

  /** The point of the plate under a point of the window. */
  pointAt(client: Point): Point {
    const corner = this.viewport?.getBoundingClientRect() ?? { x: 0, y: 0 };
    const { k, x, y } = this.view;
    return { x: (client.x - corner.x - x) / k, y: (client.y - corner.y - y) / k };
  }

  cover(insetBottom: number): void {
    this.insetBottom = insetBottom;
    this.moveTo(this.goal, STEP_MS);
  }

  show(points: readonly Point[]): void {
    if (this.opening) this.opening = points;
    else if (!showsAll(points, this.goal, this.screen)) this.moveTo(this.framed(points), GLIDE_MS);
  }

  follow(points: readonly Point[]): void {
    this.moveTo(centredOn(points, this.goal, this.screen), GLIDE_MS);
  }

  reveal(point: Point): void {
    if (!showsAll([point], this.goal, this.screen))
      this.moveTo(nudge(point, this.goal, this.screen), STEP_MS);
  }

  panBy({ x, y }: Point): void {
    this.moveTo({ k: this.goal.k, x: this.goal.x - x, y: this.goal.y - y }, STEP_MS);
  }

  zoomBy(factor: number): void {
    this.moveTo(this.scaled(this.goal, this.goal.k * factor), STEP_MS);
  }

  private measure(viewport: HTMLElement): void {
    if (viewport.clientWidth === 0 || viewport.clientHeight === 0) return;
    this.size = { width: viewport.clientWidth, height: viewport.clientHeight };
    const whole = Math.min(this.size.width / this.plate.width, this.size.height / this.plate.height);
    this.behaviour.scaleExtent([whole, Math.max(whole, CLOSEST)]);

    const view = this.opening ? this.framed(this.opening) : this.scaled(this.goal, this.goal.k);
    this.opening = undefined;
    this.moveTo(view, 0);
  }

  private framed(points: readonly Point[]): View {
    return frame(points, this.screen, this.plate, this.framing);
  }

  /** The same view at the nearest scale allowed, keeping the middle of the screen in place. */
  private scaled(view: View, wanted: number): View {
    const [least, most] = this.behaviour.scaleExtent();
    const k = Math.max(least, Math.min(most, wanted));
    const about = (middle: number, offset: number): number => middle - ((middle - offset) * k) / view.k;
    return { k, x: about(this.screen.width / 2, view.x), y: about(this.screen.height / 2, view.y) };
  }

  private moveTo({ k, x, y }: View, duration: number): void {
    if (!this.viewport || this.opening) return;
    const goal = this.behaviour.constrain()(
      new ZoomTransform(k, x, y),
      extentOf(this.screen),
      extentOf(this.plate),
    );
    const viewport = select(this.viewport);
    this.goal = goal;
    this.behaviour.transform(
      duration === 0 || prefersStillness() ? viewport : viewport.transition().duration(duration),
      goal,
    );
  }
}
