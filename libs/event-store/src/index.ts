export { BackupFault, type BackupSummary, BadBackup } from './backup/format';
export { type Restoration, restoreBackup, type RestoreSummary } from './backup/restore-backup';
export { backUpDatabase, writeBackup } from './backup/write-backup';
export { auditStream } from './damage/audit';
export { type Damage, DamagedStream, Flaw } from './damage/damage';
export { damageOf } from './damage/fences';
export { type Database, type DatabaseLocation, openDatabase, type Schema } from './database/database';
export {
  DatabaseOpenError,
  FolderInUse,
  isDatabaseAway,
  isDiskFull,
  isReadOnly,
  reasonOf,
} from './database/failures';
export type { PartyLine } from './database/party-line';
export { runPrepared } from './database/prepared';
export { Sharing } from './database/sharing';
export { EventStore } from './event-store';
export { Journal, type Numbered } from './journal';
export { KeyedQueue } from './keyed-queue';
export { LostRace, type Receipt } from './log/append';
export { GroupAppender } from './log/group-appender';
export type { Stream } from './log/stream';
export type { Batch, Moment, Projection } from './projections/projection';
export { ProjectionRunner } from './projections/projection-runner';
export { SnapshotKeeper } from './snapshots/snapshot-keeper';
export { SNAPSHOT_EVERY } from './snapshots/snapshots';
export { StateCache } from './snapshots/state-cache';
