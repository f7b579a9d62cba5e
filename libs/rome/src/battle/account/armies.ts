import { type Battle, BATTLE_SIDES, type BattleEvent, type BattleSide, type Survivor } from '../battle';

export type Armies = Readonly<Record<BattleSide, readonly Survivor[]>>;

export function armiesAtStart(battle: Battle): Armies {
  const drawnUp = (side: BattleSide): Survivor[] =>
    battle[side].units.map(({ id, soldiers }) => ({ id, soldiers, fate: 'standing' }));
  return { attacker: drawnUp('attacker'), defender: drawnUp('defender') };
}

/** Follows a battle of whole units through the losses and routs that it recorded, one event at a time. */
export function armiesAfter(armies: Armies, { type, data }: BattleEvent<object>): Armies {
  switch (type) {
    case 'EngagementFought':
      return data.strikes.reduce((now, { target, casualties }) => wound(now, target, casualties), armies);
    case 'StrengthsWeighed':
      return BATTLE_SIDES.flatMap((side) => data[side].units).reduce(
        (now, { id, casualties }) => wound(now, id, casualties),
        armies,
      );
    case 'SkirmishEnded':
      return [data.attacker, data.defender].reduce(
        (now, { id, fate }) => change(now, id, () => ({ fate })),
        armies,
      );
    case 'BattleBegan':
    case 'SkirmishBegan':
    case 'FlightAttempted':
    case 'RoundFought':
    case 'GridBattleFought':
    case 'BattleEnded':
      return armies;
  }
}

function wound(armies: Armies, id: string, casualties: number): Armies {
  return change(armies, id, (unit) => {
    const soldiers = unit.soldiers - casualties;
    return { soldiers, fate: soldiers > 0 ? unit.fate : 'destroyed' };
  });
}

function change(armies: Armies, id: string, amend: (unit: Survivor) => Partial<Survivor>): Armies {
  const amended = (units: readonly Survivor[]): Survivor[] =>
    units.map((unit) => (unit.id === id ? { ...unit, ...amend(unit) } : unit));
  return { attacker: amended(armies.attacker), defender: amended(armies.defender) };
}
