export interface FactionDesign {
  readonly id: string;
  readonly name: string;
  /** How it plays, in a line for the main menu. */
  readonly character: string;
  readonly roster: readonly string[];
}

/** Holds the land between the homelands. No seat can play it. */
export const INDEPENDENTS = { id: 'independents', name: 'Independents' } as const;

export const FACTIONS: readonly FactionDesign[] = [
  {
    id: 'romans',
    name: 'Romans',
    character: 'The best heavy infantry, steadied by eagles that must not be lost.',
    roster: ['hastati', 'legionaries', 'triarii', 'velites', 'equites', 'ballista', 'onager'],
  },
  {
    id: 'carthaginians',
    name: 'Carthaginians',
    character: 'A little of everything, with elephants and the Sacred Band.',
    roster: [
      'spearmen',
      'scutarii',
      'sacred-band',
      'slingers',
      'numidian-cavalry',
      'forest-elephants',
      'ballista',
    ],
  },
  {
    id: 'gauls',
    name: 'Gauls',
    character: 'Fierce warbands and fine horse, roused by druids.',
    roster: ['peasants', 'warband', 'berserkers', 'druids', 'archers', 'noble-cavalry', 'stone-throwers'],
  },
  {
    id: 'britons',
    name: 'Celtic Britons',
    character: 'Chariots and druids, safe behind the sea.',
    roster: ['warband', 'berserkers', 'druids', 'slingers', 'light-horse', 'chariots', 'stone-throwers'],
  },
  {
    id: 'spanish',
    name: 'Spanish',
    character: 'Quick swordsmen and skirmishers, all ready in a year.',
    roster: [
      'peasants',
      'scutarii',
      'javelinmen',
      'slingers',
      'light-horse',
      'noble-cavalry',
      'stone-throwers',
    ],
  },
  {
    id: 'numidians',
    name: 'Numidians',
    character: 'The fastest riders in the world, with javelins that pierce armour.',
    roster: [
      'spearmen',
      'javelinmen',
      'light-horse',
      'numidian-cavalry',
      'forest-elephants',
      'stone-throwers',
    ],
  },
  {
    id: 'egyptians',
    name: 'Egyptians',
    character: 'Rich land, held by pikes, bows and engines.',
    roster: ['peasants', 'pikemen', 'archers', 'light-horse', 'chariots', 'forest-elephants', 'onager'],
  },
  {
    id: 'seleucids',
    name: 'Seleucids',
    character: 'Costly, crushing troops for an empire with many borders.',
    roster: [
      'pikemen',
      'silver-shields',
      'archers',
      'cataphracts',
      'scythed-chariots',
      'war-elephants',
      'onager',
    ],
  },
  {
    id: 'pontus',
    name: 'Pontus',
    character: 'Pikes to hold the line, and scythed chariots to break one.',
    roster: ['peasants', 'pikemen', 'peltasts', 'archers', 'light-horse', 'scythed-chariots', 'ballista'],
  },
  {
    id: 'armenians',
    name: 'Armenians',
    character: 'Armoured horse behind a screen of spears and bows.',
    roster: ['spearmen', 'archers', 'javelinmen', 'light-horse', 'cataphracts', 'horse-archers', 'ballista'],
  },
  {
    id: 'parthians',
    name: 'Parthians',
    character: 'Horse archers and cataphracts, and almost no foot.',
    roster: ['peasants', 'archers', 'light-horse', 'horse-archers', 'cataphracts', 'stone-throwers'],
  },
  {
    id: 'germanics',
    name: 'Germanics',
    character: 'Cheap spears, and berserkers who hardly ever run.',
    roster: ['spearmen', 'warband', 'berserkers', 'javelinmen', 'light-horse', 'stone-throwers'],
  },
  {
    id: 'greeks',
    name: 'Greek City States',
    character: 'Scattered cities, with stubborn hoplites and the best archers.',
    roster: ['hoplites', 'peltasts', 'slingers', 'cretan-archers', 'light-horse', 'ballista', 'onager'],
  },
  {
    id: 'macedonians',
    name: 'Macedonians',
    character: 'The phalanx for an anvil, and the Companions for a hammer.',
    roster: ['pikemen', 'hoplites', 'peltasts', 'cretan-archers', 'companions', 'ballista'],
  },
  {
    id: 'thracians',
    name: 'Thracians',
    character: 'A small homeland of peltasts and two-handed blades.',
    roster: ['spearmen', 'falxmen', 'peltasts', 'light-horse', 'noble-cavalry', 'stone-throwers'],
  },
  {
    id: 'dacians',
    name: 'Dacians',
    character: 'Falxmen who cut through anything, with riders from the steppe.',
    roster: ['peasants', 'warband', 'falxmen', 'archers', 'horse-archers', 'ballista'],
  },
];
