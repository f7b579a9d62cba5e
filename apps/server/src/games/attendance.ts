import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { NodeGone, NodeMet } from '../nodes/news';
import { Relay } from '../nodes/relay';
import { Roster } from '../nodes/roster';
import { GameVisited, RollCalled, RollGiven, WatcherMoved } from './attendance-news';
import { GameAttended, PresenceChanged } from './news';
import { type Watcher, Watchers } from './watchers';

const VISIT_MS = 30_000;

type News = GameVisited | WatcherMoved | RollCalled | RollGiven | NodeMet | NodeGone;

/** Which games somebody is following, at any node, and who. */
@EventsHandler(GameVisited, WatcherMoved, RollCalled, RollGiven, NodeMet, NodeGone)
export class Attendance implements IEventHandler<News> {
  readonly here = new Watchers();
  private readonly byNode = new Map<string, Watchers>();
  private readonly visits = new Map<string, NodeJS.Timeout>();

  constructor(
    private readonly events: EventBus,
    private readonly roster: Roster,
    private readonly relay: Relay,
  ) {
    this.byNode.set(roster.nodeId, this.here);
  }

  get gameIds(): string[] {
    const watched = [...this.byNode.values()].flatMap(({ gameIds }) => gameIds);
    return [...new Set([...watched, ...this.visits.keys()])];
  }

  has(gameId: string): boolean {
    return this.visits.has(gameId) || [...this.byNode.values()].some((node) => node.of(gameId).size > 0);
  }

  /** The ids of the users who have a socket on the game. */
  watchersOf(gameId: string): ReadonlySet<string> {
    return new Set([...this.byNode.values()].flatMap((node) => [...node.of(gameId)]));
  }

  /** A look at a game over HTTP counts as following it, for half a minute. */
  visit(gameId: string): void {
    this.noteVisit(gameId);
    this.relay.tell(new GameVisited(gameId));
  }

  /** A user's first socket on a game at this node has come, or their last has gone. */
  mark(watcher: Watcher, isPresent: boolean): void {
    this.noteWatcher(this.roster.nodeId, watcher, isPresent);
    this.relay.tell(new WatcherMoved(this.roster.nodeId, watcher, isPresent));
  }

  handle(news: News): void {
    if (news instanceof GameVisited) this.noteVisit(news.gameId);
    else if (news instanceof WatcherMoved) this.noteWatcher(news.nodeId, news.watcher, news.isPresent);
    else if (news instanceof RollGiven) this.replace(news.nodeId, news.watchers);
    else this.heedNode(news);
  }

  private heedNode(news: NodeMet | NodeGone | RollCalled): void {
    const { nodeId } = news;
    if (nodeId === this.roster.nodeId) this.relay.tell(new RollGiven(nodeId, this.here.all));
    if (news instanceof NodeMet) this.relay.tell(new RollCalled(nodeId));
    if (news instanceof NodeGone) this.replace(nodeId, []);
  }

  private noteVisit(gameId: string): void {
    const isFirst = !this.has(gameId);
    clearTimeout(this.visits.get(gameId));
    this.visits.set(gameId, setTimeout(() => this.visits.delete(gameId), VISIT_MS).unref());
    if (isFirst) this.events.publish(new GameAttended(gameId));
  }

  private noteWatcher(nodeId: string, watcher: Watcher, isPresent: boolean): void {
    const [gameId] = watcher;
    const isFirst = isPresent && !this.has(gameId);
    const watchers = this.byNode.get(nodeId) ?? new Watchers();
    this.byNode.set(nodeId, watchers);
    watchers.mark(watcher, isPresent);
    if (isFirst) this.events.publish(new GameAttended(gameId));
    this.events.publish(new PresenceChanged(gameId));
  }

  /** The workers' own sweeps find the games that this leaves newly attended. */
  private replace(nodeId: string, all: readonly Watcher[]): void {
    const before = this.byNode.get(nodeId)?.gameIds ?? [];
    const watchers = new Watchers();
    for (const watcher of all) watchers.mark(watcher, true);
    if (all.length > 0) this.byNode.set(nodeId, watchers);
    else this.byNode.delete(nodeId);
    for (const gameId of new Set([...before, ...watchers.gameIds])) {
      this.events.publish(new PresenceChanged(gameId));
    }
  }
}
