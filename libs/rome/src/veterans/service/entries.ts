import { BATTLE_SIDES, type BattleResult, type BattleSide } from '../../battle/battle';
import type { Campaign } from '../../campaign/campaign';
import type { DataOf, RomeEvent } from '../../campaign/events';
import { accountOf, type Duellist } from '../battle/account';
import { musterOf } from '../battle/troops';
import { squadOf } from '../campaign/state';
import { FULL_HEALTH, isFit, isServing, recruits, type Soldier, SQUAD_SIZE } from '../squads/soldier';

export const OCCASIONS = ['enlisted', 'won', 'lost', 'drew', 'recovered', 'captured', 'disbanded'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** A soldier as an occasion left him. */
export interface Mention extends Soldier {
  /** After a battle: the blows that he landed, and the enemies that they put out of the fight. */
  readonly hits?: number;
  readonly felled?: number;
}

/** One line in a squad's book, with the soldiers whom it concerns. */
export interface ServiceEntry {
  readonly unit: string;
  readonly version: number;
  readonly turn: number;
  readonly occasion: Occasion;
  readonly province: string;
  /** Its number in the campaign, where the occasion was a battle. */
  readonly battle: number | null;
  readonly soldiers: readonly Mention[];
}

export interface Happened {
  readonly event: RomeEvent & { readonly version: number };
  readonly after: Campaign;
}

type Line = Pick<ServiceEntry, 'unit' | 'occasion' | 'province' | 'soldiers'> & { readonly battle?: number };

/** What the events of one command add to the squads' books. */
export function serviceEntriesOf(command: readonly Happened[]): ServiceEntry[] {
  return command.flatMap(({ event, after }, index) => {
    if (!after.veterans) return [];
    const lines =
      event.type === 'BattleEnded' ? battleLines(command, event.data) : linesOf(event, command, index);
    return lines.map((line) => ({ battle: null, ...line, version: event.version, turn: after.turn }));
  });
}

function linesOf({ type, data }: RomeEvent, command: readonly Happened[], index: number): Line[] {
  switch (type) {
    case 'CampaignStarted':
      return data.provinces.flatMap(({ id, units }) => units.map((unit) => raised(unit.id, id)));
    case 'UnitTrained':
      return [raised(data.unit.id, data.province)];
    case 'GapFilled':
      return [{ unit: data.unit, occasion: 'enlisted', province: data.province, soldiers: [data.soldier] }];
    case 'SquadsRested':
      return data.squads.flatMap((squad) => recoveries(squad, command[index - 1]?.after));
    case 'SquadsCaptured':
      return data.squads.map((unit) => ({
        unit,
        occasion: 'captured',
        province: data.province,
        soldiers: [],
      }));
    case 'UnitsDisbanded':
      return data.units.map(({ id }) => ({
        unit: id,
        occasion: 'disbanded',
        province: data.province,
        soldiers: [],
      }));
    default:
      return [];
  }
}

function raised(unit: string, province: string): Line {
  return { unit, occasion: 'enlisted', province, soldiers: recruits(SQUAD_SIZE) };
}

function recoveries(
  { id, province, squad }: DataOf<'SquadsRested'>['squads'][number],
  before?: Campaign,
): Line[] {
  const earlier = before ? squadOf(before, { id }) : squad;
  const soldiers = squad.filter(
    ({ health }, place) => health === FULL_HEALTH && earlier[place]?.health !== health,
  );
  return soldiers.length > 0 ? [{ unit: id, occasion: 'recovered', province, soldiers }] : [];
}

function occasionFor(side: BattleSide, result: BattleResult): Occasion {
  if (result === 'draw') return 'drew';
  return result === side ? 'won' : 'lost';
}

function battleLines(command: readonly Happened[], ending: DataOf<'BattleEnded'>): Line[] {
  const events = command.map(({ event }) => event);
  const began = events.find((event) => event.type === 'BattleBegan');
  if (!began) throw new RangeError(`Battle ${ending.battle} has no beginning.`);
  const rounds = events.flatMap(({ type, data }) => (type === 'RoundFought' ? [data] : []));
  const tallies = tallyBlows(
    accountOf(began.data, rounds).flatMap(({ bouts }) => bouts.flatMap(({ duels }) => duels)),
  );

  return BATTLE_SIDES.flatMap((side) =>
    began.data[side].units.map((unit, index) => {
      const mustered = musterOf(unit).squad;
      const soldiers = (ending[side][index]?.squad ?? [])
        .map((soldier, place) => ({ ...soldier, ...(tallies.get(`${unit.id}/${place}`) ?? NO_BLOWS) }))
        .filter((_, place) => mustered[place] && isServing(mustered[place]));
      const { battle, province, result } = ending;
      return { unit: unit.id, occasion: occasionFor(side, result), province, battle, soldiers };
    }),
  );
}

const NO_BLOWS = { hits: 0, felled: 0 };

/** By unit and place. */
function tallyBlows(duels: readonly Record<'striker' | 'target', Duellist>[]): Map<string, typeof NO_BLOWS> {
  const tallies = new Map<string, typeof NO_BLOWS>();
  const credit = ({ unit, place }: Duellist, { before, after }: Duellist): void => {
    if (after.health === before.health) return;
    const { hits, felled } = tallies.get(`${unit}/${place}`) ?? NO_BLOWS;
    tallies.set(`${unit}/${place}`, { hits: hits + 1, felled: felled + Number(!isFit(after)) });
  };
  for (const { striker, target } of duels) {
    credit(striker, target);
    credit(target, striker);
  }
  return tallies;
}
