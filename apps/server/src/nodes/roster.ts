import { Inject, Injectable } from '@nestjs/common';
import { createHash, randomUUID } from 'node:crypto';
import { isWorker, SETTINGS, type Settings } from '../settings';

/** Counted in this node's own beats, so that a stall here is not taken for silence there. */
const MOST_SILENT_BEATS = 5;

/** How a node names itself whenever it speaks. */
export interface Speaker {
  readonly nodeId: string;
  readonly isWorker: boolean;
  /** Counts the times that its line has opened. What it had to say between two calls is lost. */
  readonly call: number;
}

interface Peer {
  readonly isWorker: boolean;
  /** Absent after a break in this node's own line. */
  call?: number;
  silentBeats: number;
}

/** Which nodes are running, as far as this one has heard, and how the workers among them share the work. */
@Injectable()
export class Roster {
  readonly nodeId = randomUUID();
  readonly isWorker: boolean;
  private readonly peers = new Map<string, Peer>();

  constructor(@Inject(SETTINGS) settings: Settings) {
    this.isWorker = isWorker(settings);
  }

  /** This node included. */
  get size(): number {
    return this.peers.size + 1;
  }

  get workerIds(): string[] {
    const others = [...this.peers].filter(([, peer]) => peer.isWorker).map(([id]) => id);
    return this.isWorker ? [this.nodeId, ...others] : others;
  }

  /**
   * Whether the background work of a game or a tournament falls to this node. When a worker comes or goes, only its
   * own share moves. For a moment two may both claim a key, which wastes some work: the log takes only one's step.
   */
  isMine(key: string): boolean {
    if (!this.isWorker) return false;
    const bidOf = (nodeId: string): string =>
      createHash('sha256')
        .update(nodeId + key)
        .digest('hex');
    return this.workerIds.every((id) => id === this.nodeId || bidOf(id) < bidOf(this.nodeId));
  }

  hear({ nodeId, isWorker, call }: Speaker): 'new' | 'back' | 'known' {
    const peer = this.peers.get(nodeId);
    this.peers.set(nodeId, { isWorker, call, silentBeats: 0 });
    if (!peer) return 'new';
    return peer.call === call ? 'known' : 'back';
  }

  /** After a break in this node's line, every peer is heard as `back`. */
  loseTrack(): void {
    for (const peer of this.peers.values()) peer.call = undefined;
  }

  strikeOff(nodeId: string): void {
    this.peers.delete(nodeId);
  }

  /** Returns the nodes that have now been silent too long. */
  beat(): string[] {
    for (const peer of this.peers.values()) peer.silentBeats += 1;
    return [...this.peers].filter(([, peer]) => peer.silentBeats > MOST_SILENT_BEATS).map(([id]) => id);
  }
}
