import { type PartyLine, reasonOf, Sharing } from '@annales/event-store';
import { Injectable, Logger, type OnApplicationShutdown, Optional } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { setTimeout as sleep } from 'node:timers/promises';
import { logFailure } from '../problems/log-failure';
import { NewsMissed, NodeGone, NodeMet } from './news';
import { newsIn, type Parcel, parcelOf } from './relayed';
import { Roster, type Speaker } from './roster';

const BEAT_MS = 1000;
/** Between two messages, so that a busy node sends its news in bundles. */
const REST_MS = 10;
const BEATS_WITH_NO_WORKER = 15;

interface Message extends Speaker {
  readonly parcels: readonly Parcel[];
  readonly isLast: boolean;
}

/** Carries `@Relayed` news to the other nodes' event buses, and keeps the roster. On the embedded database it rests. */
@Injectable()
export class Relay implements OnApplicationShutdown {
  private readonly line?: PartyLine;
  private readonly parcels: Parcel[] = [];
  private readonly received = new WeakSet<object>();
  private beater?: NodeJS.Timeout;
  private sending?: Promise<void>;
  private call = 0;
  private hasCompany = false;
  private beatsWithNoWorker = 0;

  constructor(
    private readonly roster: Roster,
    private readonly events: EventBus,
    @Optional() sharing?: Sharing,
  ) {
    this.line = sharing?.lineFor({
      onOpen: () => this.greet(),
      onMessage: (text) => this.hear(text),
      onLost: (error) => Logger.warn('The line to the database is lost.', { reason: reasonOf(error) }),
    });
  }

  get isInTouch(): boolean {
    return this.line?.isOpen ?? true;
  }

  /** Only once every handler is on the event bus. */
  async open(): Promise<void> {
    if (!this.line) return;
    this.events.subscribe((news) => {
      if (!this.received.has(news)) this.tell(news);
    });
    this.beater = setInterval(() => this.beat(), BEAT_MS).unref();
    await this.line.open();
  }

  /** For news that this node itself has no use for. */
  tell(news: object): void {
    const parcel = this.hasCompany && parcelOf(news);
    if (!parcel) return;
    this.parcels.push(parcel);
    this.send();
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.beater);
    await this.sending;
    await this.say(true);
    await this.line?.close();
  }

  private greet(): void {
    this.call += 1;
    this.roster.loseTrack();
    this.send();
    if (this.call === 1) return;
    Logger.warn('The line to the database is back.');
    this.events.publish(new NewsMissed());
  }

  private beat(): void {
    this.send();
    for (const nodeId of this.roster.beat()) {
      // With its own line down, this node would blame every other.
      if (this.isInTouch) Logger.warn('A node has fallen silent.', { peer: nodeId });
      this.part(nodeId);
      this.events.publish(new NewsMissed());
    }
    const lacksWorker = this.isInTouch && this.roster.workerIds.length === 0;
    this.beatsWithNoWorker = lacksWorker ? this.beatsWithNoWorker + 1 : 0;
    if (this.beatsWithNoWorker === BEATS_WITH_NO_WORKER) {
      Logger.warn('No worker is running, so computers, deadlines, tournaments and the contest are waiting.');
    }
  }

  private send(): void {
    this.sending ??= this.sendAll();
  }

  private async sendAll(): Promise<void> {
    do {
      await this.say(false);
      await sleep(REST_MS);
    } while (this.parcels.length > 0);
    this.sending = undefined;
  }

  private async say(isLast: boolean): Promise<void> {
    const { nodeId, isWorker } = this.roster;
    const message: Message = { nodeId, isWorker, call: this.call, parcels: this.parcels.splice(0), isLast };
    await this.line?.say(JSON.stringify(message));
  }

  private hear(text: string): void {
    try {
      const message = JSON.parse(text) as Message;
      const news = message.parcels.flatMap((parcel) => newsIn(parcel) ?? []);
      this.meet(message);
      for (const each of news) this.received.add(each);
      this.events.publishAll(news);
      if (!message.isLast) return;
      Logger.log('A node has left.', { peer: message.nodeId });
      this.part(message.nodeId);
    } catch (error) {
      logFailure("Another node's message could not be read", error);
    }
  }

  private meet(speaker: Speaker): void {
    const standing = this.roster.hear(speaker);
    if (standing === 'known') return;
    this.hasCompany = true;
    if (standing === 'new') Logger.log('A node has joined.', { peer: speaker.nodeId });
    this.events.publish(new NodeMet(speaker.nodeId));
    if (standing === 'back' || speaker.call > 1) this.events.publish(new NewsMissed());
  }

  private part(nodeId: string): void {
    this.roster.strikeOff(nodeId);
    this.events.publish(new NodeGone(nodeId));
  }
}
