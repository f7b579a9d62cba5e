import { diceFromSeed } from '@annales/engine';
import { scriptedDice } from '@annales/engine/testing';
import { fightBattle } from '../battle/fight';
import type { Campaign } from '../campaign/campaign';
import { rome } from '../rome';
import { battleOf, readScenario } from '../scenario';
import { accountOf } from '../veterans/battle/account';
import { isServing, RECRUIT } from '../veterans/squads/soldier';
import { type Fact, given, province } from './given';

/** From squads as a scenario writes them. */
export function squadBattle(attacker: object[], defender: object[]) {
  const scenario = readScenario({
    resolver: 'veterans',
    attacker: { units: attacker },
    defender: { units: defender },
  });
  if (!scenario.ok) throw new Error(scenario.detail);
  return battleOf(scenario.value);
}

export function squadsFight(attacker: object[], defender: object[], dice = diceFromSeed('squads')) {
  const battle = squadBattle(attacker, defender);
  const { events, ending } = fightBattle(battle, {}, dice);
  const rounds = accountOf(
    battle,
    events.flatMap(({ type, data }) => (type === 'RoundFought' ? [data] : [])),
  );
  const duels = rounds.flatMap(({ bouts }) => bouts.flatMap((bout) => bout.duels));
  return { battle, ending, rounds, duels };
}

const underVeterans: Fact = (campaign) => {
  const options = { start: 'historical', resolver: 'veterans', goal: campaign.goal } as const;
  const start: Campaign = rome
    .start({ sides: campaign.seats, options }, scriptedDice())
    .reduce(rome.evolve, undefined);
  return { ...start, provinces: campaign.provinces };
};

export const givenVeterans = (...facts: Fact[]) => given(underVeterans, ...facts);

export const veteransWith =
  (changes: Partial<Campaign['veterans']>): Fact =>
  (campaign) => ({ ...campaign, veterans: { ...campaign.veterans, ...changes } });

export const researched =
  (faction: string, ...advances: string[]): Fact =>
  (campaign) =>
    veteransWith({ research: { ...campaign.veterans.research, [faction]: { advances, metBy: {} } } })(
      campaign,
    );

/** Gives a unit's first soldiers these conditions, and leaves the rest fresh. */
export const soldiers =
  (id: string, ...conditions: object[]): Fact =>
  (campaign) => {
    const squad = Array.from({ length: 10 }, (_, place) => ({
      number: place + 1,
      ...RECRUIT,
      ...conditions[place],
    }));
    const home = Object.values(campaign.provinces).find(({ units }) => units.some((unit) => unit.id === id));
    const units = home.units.map((unit) =>
      unit.id === id ? { ...unit, soldiers: squad.filter(isServing).length } : unit,
    );
    return veteransWith({ squads: { ...campaign.veterans.squads, [id]: squad } })(
      province(home.id, { units })(campaign),
    );
  };

export const times = (count: number, condition: object) => Array(count).fill(condition);

export const build = (province: string) => ({ type: 'BuildBarracks', data: { province } }) as const;
export const research = (advance: string) => ({ type: 'ResearchAdvance', data: { advance } }) as const;
