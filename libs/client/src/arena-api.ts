import type {
  BattleDetail,
  BattleSummary,
  Contest,
  ContestEntry,
  CreatedBattle,
  NewBattle,
  NewEntry,
  NewSeries,
  NewSoldier,
  SeriesDetail,
  SeriesSummary,
  SoldierDetail,
  SoldierSource,
  SoldierSummary,
  SoldierVerdict,
} from './arena-protocol';
import { type Credentials, Http } from './http';

/**
 * The routes under /api/arena. A battle is a game: `Api.eventsAfter` reads its rounds, and its log exports like any.
 * Whatever would run a faulty source is refused with `bad-soldier`.
 */
export class ArenaApi {
  private readonly http: Http;

  constructor(origin: string, credentials: Credentials) {
    this.http = new Http(origin, credentials);
  }

  /** POST checks. Faults are its reply, and not a refusal. */
  check(source: string, signal?: AbortSignal): Promise<SoldierVerdict> {
    return this.http.json(['arena', 'checks'], { method: 'POST', body: { source }, signal });
  }

  /** POST battles. It resolves once the battle is over and recorded. The signal calls it off. */
  fight(battle: NewBattle, signal?: AbortSignal): Promise<CreatedBattle> {
    return this.http.json(['arena', 'battles'], { method: 'POST', body: battle, signal });
  }

  /** GET battles: your latest 50, newest first. */
  async battles(): Promise<BattleSummary[]> {
    return (await this.http.json<{ battles: BattleSummary[] }>(['arena', 'battles'])).battles;
  }

  /** GET battles/:id, for any game of the Arena that you may see, imports included. */
  battle(id: string): Promise<BattleDetail> {
    return this.http.json(['arena', 'battles', id]);
  }

  /** GET soldiers: the latest saved first. */
  async soldiers(): Promise<SoldierSummary[]> {
    return (await this.http.json<{ soldiers: SoldierSummary[] }>(['arena', 'soldiers'])).soldiers;
  }

  /** POST soldiers */
  createSoldier(soldier: NewSoldier): Promise<SoldierSummary> {
    return this.http.post(['arena', 'soldiers'], soldier);
  }

  /** GET soldiers/:id */
  soldier(id: string): Promise<SoldierDetail> {
    return this.http.json(['arena', 'soldiers', id]);
  }

  /** PATCH soldiers/:id */
  renameSoldier(id: string, name: string): Promise<SoldierSummary> {
    return this.http.json(['arena', 'soldiers', id], { method: 'PATCH', body: { name } });
  }

  /** DELETE soldiers/:id, with all its versions. */
  deleteSoldier(id: string): Promise<void> {
    return this.http.send(['arena', 'soldiers', id], { method: 'DELETE' });
  }

  /** POST soldiers/:id/versions. The source of the latest version makes no new one. */
  saveVersion(id: string, source: string): Promise<SoldierSummary> {
    return this.http.post(['arena', 'soldiers', id, 'versions'], { source });
  }

  /** GET soldiers/:id/versions/:version */
  version(id: string, version: number): Promise<SoldierSource> {
    return this.http.json(['arena', 'soldiers', id, 'versions', String(version)]);
  }

  /** DELETE soldiers/:id/versions/:version. A soldier's only version stays. */
  deleteVersion(id: string, version: number): Promise<void> {
    return this.http.send(['arena', 'soldiers', id, 'versions', String(version)], { method: 'DELETE' });
  }

  /** POST series. It goes on in the background, and you may have one under way. */
  startSeries(series: NewSeries): Promise<SeriesDetail> {
    return this.http.post(['arena', 'series'], series);
  }

  /** GET series: your latest 20, newest first. No more are kept. */
  async allSeries(): Promise<SeriesSummary[]> {
    return (await this.http.json<{ series: SeriesSummary[] }>(['arena', 'series'])).series;
  }

  /** GET series/:id. Ask again until its status is `done` or `failed`. */
  series(id: string): Promise<SeriesDetail> {
    return this.http.json(['arena', 'series', id]);
  }

  /** POST series/:id/stop. It is then `done`, with the results that it has. */
  stopSeries(id: string): Promise<SeriesDetail> {
    return this.http.post(['arena', 'series', id, 'stop']);
  }

  /** POST series/:id/battles/:number, from 1. Fights that battle again, to be watched. */
  openSeriesBattle(id: string, number: number): Promise<CreatedBattle> {
    return this.http.post(['arena', 'series', id, 'battles', String(number)]);
  }

  /** GET contest */
  contest(): Promise<Contest> {
    return this.http.json(['arena', 'contest']);
  }

  /** POST entries. You may have one in the queue, and five in all. */
  enter(entry: NewEntry): Promise<ContestEntry> {
    return this.http.post(['arena', 'entries'], entry);
  }

  /** GET entries/:id, of your own. */
  entry(id: string): Promise<ContestEntry> {
    return this.http.json(['arena', 'entries', id]);
  }

  /** DELETE entries/:id: from the queue, the ladder and the winners. */
  withdraw(id: string): Promise<void> {
    return this.http.send(['arena', 'entries', id], { method: 'DELETE' });
  }

  /** POST entries/:id/battles/:number, from 1. Fights that battle against Smart again, to be watched. */
  openEntryBattle(id: string, number: number): Promise<CreatedBattle> {
    return this.http.post(['arena', 'entries', id, 'battles', String(number)]);
  }
}
