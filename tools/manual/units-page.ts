import { diceFromSeed, formatWhole } from '@annales/engine';
import {
  ABILITY_NOTES,
  type Campaign,
  factionOf,
  FACTIONS,
  INDEPENDENTS,
  provincesOf,
  rome,
  type StartName,
  UNIT_DESIGNS,
  unitTypeOf,
  wealthOf,
} from '@annales/rome';
import { table } from './table';
import { figuresTable } from './tactical-table';
import { advancesTable, squadsTable } from './veterans-tables';

/** The unit whose price is 1. */
const PLAIN_INFANTRY = 'warband';

function opening(start: StartName, seats: number, goal: 'TREASURY' | 'WEALTH'): Campaign {
  const setup = {
    sides: rome.sides.slice(0, seats),
    options: { start, resolver: 'basic', goal: { goal } },
  } as const;
  const campaign = rome
    .start(setup, diceFromSeed('manual'))
    .reduce<Campaign | undefined>((state, event) => rome.evolve(state, event), undefined);
  if (!campaign) throw new Error('The campaign did not start.');
  return campaign;
}

function range(values: readonly number[]): string {
  return [...new Set([Math.min(...values), Math.max(...values)])].map(formatWhole).join(' to ');
}

function unitsTable(): string {
  const head = [
    'Unit',
    'Class',
    'Soldiers',
    'Melee',
    'Missile',
    'Charge',
    'Armour',
    'Shield',
    'Skill',
    'Morale',
  ];
  const rows = UNIT_DESIGNS.map((unit) => [
    ...[unit.name, unit.class, unit.soldiers, unit.meleeAttack, unit.missileAttack || '', unit.charge || ''],
    ...[unit.armour, unit.shield, unit.defenceSkill, unit.morale, unit.speed, unit.price, unit.turns],
    unit.abilities.map((ability) => ABILITY_NOTES[ability].name).join(', '),
  ]);
  return table([...head, 'Speed', 'Price', 'Turns', 'Ability'], rows);
}

function factionsTable(): string {
  const campaign = opening('historical', FACTIONS.length, 'WEALTH');
  const rows = [...FACTIONS, { ...INDEPENDENTS, roster: [] }].map(({ id, name, roster }) => {
    const provinces = provincesOf(campaign, id);
    const units = provinces.flatMap((province) => province.units);
    const names = roster.map((type) => unitTypeOf(campaign.content, type).name);
    return [name, `\`${id}\``, provinces.length, wealthOf(campaign, id), units.length, names.join(', ')];
  });
  return table(['Faction', 'Id', 'Provinces', 'Wealth', 'Units', 'Roster'], rows);
}

function economyTable(): string {
  const starts = [
    ['historical', FACTIONS.length],
    ['dealt', 2],
    ['dealt', 3],
    ['dealt', FACTIONS.length],
  ] as const;
  const rows = starts.flatMap(([start, seats]) =>
    (['TREASURY', 'WEALTH'] as const).map((goal) => {
      const campaign = opening(start, seats, goal);
      return [
        start === 'dealt' ? `Dealt among ${seats}` : 'Historical',
        goal === 'TREASURY' ? 'Yes' : 'No',
        range(campaign.seats.map((faction) => wealthOf(campaign, faction))),
        range(campaign.seats.map((faction) => factionOf(campaign, faction).gold)),
        unitTypeOf(campaign.content, PLAIN_INFANTRY).cost,
      ];
    }),
  );
  return table(['Start', 'Gold alone can win', "A faction's wealth", 'Its gold', 'A price of 1'], rows);
}

export function unitsPage(): string {
  return `<!-- Made from the game's own data by "npm run manual". -->

# Units and factions

## Units

A unit with a missile attack is ranged. [Battles](battles.md) says what each figure does. What a price of 1 costs in gold
is set by [the economy](#the-economy). In files and the API, a unit goes by its name in lower case, with hyphens for spaces.

${unitsTable()}

## Factions

The historical start, under a goal that gold alone cannot meet.

${factionsTable()}

## The economy

The goals' sums never change, so the economy is scaled to the goal. Five of the 17 goals can be met by gold alone; under
those the land is poorer, or hoarding would end the game in a few years. Under the other twelve, the map holds more than
the 400,000 that the Wealth goal asks for.

${economyTable()}

## Squads

The same types in a [Veterans](veterans.md) campaign, before any advance.

${squadsTable()}

## Advances

${advancesTable()}

## Figures

The same types under [the tactical resolver](battles.md#the-tactical-resolver), for a figure of twenty soldiers.

${figuresTable()}
`;
}
