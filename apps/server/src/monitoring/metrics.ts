import { ProjectionRunner, StateCache } from '@annales/event-store';
import { Inject, Injectable, Logger } from '@nestjs/common';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Steps } from '../games/steps';
import { Admission } from '../limits/admission';
import { Relay } from '../nodes/relay';
import { Roster } from '../nodes/roster';
import { SETTINGS, type Settings } from '../settings';

const SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

let ofTheProcess: Registry | undefined;

/** They cannot be stopped, so they are started once, and only if somebody asks for them. */
function processMetrics(): Registry {
  if (!ofTheProcess) collectDefaultMetrics({ register: (ofTheProcess = new Registry()) });
  return ofTheProcess;
}

/** What this node has done and holds, for Prometheus. No label takes its value from what a user sends. */
@Injectable()
export class Metrics {
  private readonly registry = new Registry();
  readonly sockets = new Gauge(this.named('sockets', 'Sockets that are signed in'));
  readonly slowReaders = new Counter(
    this.named('slow_readers_total', 'Sockets dropped for reading too slowly'),
  );
  private readonly events = new Counter(this.named('events_total', 'Events committed in play'));
  private readonly requests = new Histogram({
    ...this.named('request_seconds', 'Time to answer an HTTP route or a socket message'),
    labelNames: ['request', 'status'],
    buckets: SECONDS,
  });

  constructor(
    admission: Admission,
    states: StateCache,
    projections: ProjectionRunner,
    roster: Roster,
    relay: Relay,
    steps: Steps,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {
    steps.follow(({ step }) => this.events.inc(step.entries.length));
    this.gauge('requests_in_hand', 'Requests and messages not yet answered', () => admission.inHand);
    this.gauge('cached_games', 'Games held in memory', () => states.size);
    this.gauge(
      'games_to_project',
      'Games whose last commands wait to be projected',
      () => projections.behind,
    );
    this.gauge('nodes', 'Nodes that this one hears, and itself', () => roster.size);
    this.gauge('workers', 'Those of them that do background work', () => roster.workerIds.length);
    this.gauge('database_up', '1 while the database answers', () => Number(relay.isInTouch));
  }

  /** @param began is from `performance.now()`. */
  answered(request: string, status: number, began: number): void {
    const ms = performance.now() - began;
    this.requests.observe({ request, status }, ms / 1000);
    if (this.settings.logLevel === 'debug')
      Logger.debug('Answered.', { request, status, ms: Math.round(ms) });
  }

  text(): Promise<string> {
    return Registry.merge([this.registry, processMetrics()]).metrics();
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `annales_${name}`, help, registers: [this.registry] };
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ ...this.named(name, help), collect: () => gauge.set(read()) });
  }
}
