import type { Dice } from '@annales/engine';
import { scriptedDice, type Script } from '@annales/engine/testing';
import type { Campaign, Province, Unit } from '../campaign/campaign';
import { changeFaction, changeProvince } from '../campaign/changes';
import type { RomeCommand } from '../campaign/commands';
import type { RomeEvent } from '../campaign/events';
import { freshUnit } from '../recruitment/training';
import { rome } from '../rome';

export type Fact = (campaign: Campaign) => Campaign;

/** Romans, then Gauls, on the historical map with every army taken off it, and conquest as the goal. */
function emptyBoard(): Campaign {
  const options = { start: 'historical', resolver: 'quick', goal: { goal: 'CONQUEST' } } as const;
  const campaign = rome
    .start({ sides: ['romans', 'gauls'], options }, scriptedDice())
    .reduce(rome.evolve, undefined);
  return Object.keys(campaign.provinces).reduce((now, id) => province(id, { units: [] })(now), campaign);
}

export const campaignWith =
  (changes: Partial<Campaign>): Fact =>
  (campaign) => ({ ...campaign, ...changes });

export const province =
  (id: string, changes: Partial<Province>): Fact =>
  (campaign) =>
    changeProvince(campaign, id, () => changes);

export const owns =
  (owner: string, ...ids: string[]): Fact =>
  (campaign) =>
    ids.reduce((now, id) => province(id, { owner })(now), campaign);

/** Gives the rest of the faction's land to the independents. */
export const ownsOnly =
  (owner: string, ...ids: string[]): Fact =>
  (campaign) => {
    const held = Object.values(campaign.provinces).filter((land) => land.owner === owner);
    return owns(owner, ...ids)(owns('independents', ...held.map(({ id }) => id))(campaign));
  };

export const gold =
  (faction: string, amount: number): Fact =>
  (campaign) =>
    changeFaction(campaign, faction, () => ({ gold: amount }));

/** A unit's id is its type, unless it is written out. */
export const army =
  (id: string, ...units: (string | (Partial<Unit> & { type: string }))[]): Fact =>
  (campaign) => {
    const written = units.map((unit) => (typeof unit === 'string' ? { type: unit } : unit));
    const full = written.map((unit) => ({ ...freshUnit(campaign.content, unit.type, unit.type), ...unit }));
    return province(id, { units: full })(campaign);
  };

/** A campaign after an accepted command, or as it stayed after a refused one. */
class Scene {
  constructor(
    readonly campaign: Campaign,
    readonly events: readonly RomeEvent[] = [],
    readonly refusal?: { code: string; detail: string },
  ) {}

  when(command: RomeCommand, rolls: Script | Dice = {}, faction = this.campaign.active): Scene {
    if (this.refusal) throw new Error(`An earlier order was refused: ${this.refusal.detail}`);
    const decision = rome.decide(
      this.campaign,
      faction,
      command,
      'below' in rolls ? rolls : scriptedDice(rolls),
    );
    if (!decision.ok) return new Scene(this.campaign, [], decision);
    return new Scene(decision.events.reduce(rome.evolve, this.campaign), decision.events);
  }

  /** Ends turns until the same faction is to play again. */
  nextYear(): Scene {
    let scene = this.when(endTurn());
    while (scene.campaign.active !== this.campaign.active) scene = scene.when(endTurn());
    return scene;
  }

  and(...facts: Fact[]): Scene {
    return new Scene(facts.reduce((campaign, fact) => fact(campaign), this.campaign));
  }

  get types(): string[] {
    return this.events.map(({ type }) => type);
  }

  event(type: RomeEvent['type']) {
    return this.events.find((event) => event.type === type)?.data;
  }

  unitsIn(id: string): readonly Unit[] {
    return this.campaign.provinces[id].units;
  }
}

export const given = (...facts: Fact[]): Scene => new Scene(emptyBoard()).and(...facts);

const order = (type, data): RomeCommand => ({ type, data });
export const setTax = (province: string, level: string) => order('SetTax', { province, level });
export const recruit = (province: string, unit: string) => order('RecruitUnit', { province, unit });
export const cancel = (province: string, training: string) => order('CancelTraining', { province, training });
export const disband = (...units: string[]) => order('DisbandUnits', { units });
export const move = (units: string[], to: string) => order('MoveUnits', { units, to });
export const marchTowards = (units: string[], to: string) => order('MarchTowards', { units, to });
export const halt = (...units: string[]) => order('HaltUnits', { units });
export const invade = (units: string[], target: string, from?: string) =>
  order('Invade', { units, target, from });
export const endTurn = () => order('EndTurn', {});
export const skipYears = (years: number) => order('SkipYears', { years });

/** Quick battles in which the winner loses nobody and the loser as few as can be. */
export const ATTACKER_WINS: Script = { fractions: [0, 0, 0] };
export const DEFENDER_WINS: Script = { fractions: [0.9999, 0, 0] };
