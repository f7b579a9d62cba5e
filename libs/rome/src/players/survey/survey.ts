import type { Campaign } from '../../campaign/campaign';
import { rosterOf } from '../../content/content';
import type { UnitType } from '../../content/unit-type';
import { DOCTRINES } from '../doctrines';
import type { Judge } from '../judgement/judge';
import type { Level } from '../levels';
import { sumOf } from '../sum-of';
import { type Temperament, temperamentOf } from '../temperaments';
import { type Land, landsOf } from './lands';
import { frontRunner } from './race';
import { type Realm, realmsOf } from './realms';
import { Roads } from './roads';
import { Threats } from './threats';

/** Everything that one plan is made from. */
export interface Survey {
  readonly campaign: Campaign;
  readonly level: Level;
  readonly temperament: Temperament;
  readonly judge: Judge;
  readonly lands: readonly Land[];
  readonly realms: ReadonlyMap<string, Realm>;
  readonly own: Realm;
  /** Only those with a seat: the others never move. */
  readonly rivals: readonly Realm[];
  readonly frontRunner: Realm | undefined;
  readonly roads: Roads;
  readonly threats: Threats;
  readonly roster: readonly UnitType[];
  /** In gold, so that troops can be weighed against land. */
  readonly priceOfMight: number;
}

export function surveyOf(campaign: Campaign, faction: string, level: Level): Survey {
  const judge = DOCTRINES[campaign.resolver].judgeOf(campaign);
  const lands = landsOf(campaign, judge);
  const realms = realmsOf(campaign, lands);
  const own = realms.get(faction);
  if (!own || campaign.active !== faction) throw new RangeError(`The campaign is not waiting on ${faction}.`);

  const rivals = [...realms.values()].filter(
    (realm) => realm !== own && campaign.seats.includes(realm.faction),
  );
  const roster = rosterOf(campaign.content, faction);
  const rosterMight = sumOf(roster, (type) => judge.mightOf(type, type.soldiers));
  return {
    campaign,
    level,
    temperament: temperamentOf(faction),
    judge,
    lands,
    realms,
    own,
    rivals,
    frontRunner: frontRunner(campaign, own, rivals),
    roads: new Roads(campaign.conqueredThisTurn),
    threats: new Threats(new Set(rivals.map((rival) => rival.faction))),
    roster,
    priceOfMight: sumOf(roster, ({ cost }) => cost) / rosterMight,
  };
}
