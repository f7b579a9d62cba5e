import { INDEPENDENTS } from './factions';

export interface Holding {
  readonly owner: string;
  readonly wealth: number;
  /** Unit types. */
  readonly garrison: readonly string[];
}

type Row = readonly [province: string, wealth: number, ...garrison: string[]];

const HOMELANDS: Readonly<Record<string, readonly Row[]>> = {
  romans: [
    ['latium', 8000, 'legionaries', 'hastati', 'ballista'],
    ['etruria', 5000, 'hastati', 'velites', 'equites'],
    ['apulia', 4000, 'hastati'],
    ['bruttium', 3000, 'velites'],
    ['sicilia', 6000, 'hastati', 'velites'],
    ['sardinia', 2500, 'hastati'],
    ['turdetania', 4000, 'hastati'],
    ['edetania', 3500, 'hastati'],
  ],
  carthaginians: [
    ['carthago', 12000, 'sacred-band', 'spearmen', 'forest-elephants', 'slingers', 'scutarii'],
    ['byzacium', 7000, 'scutarii', 'numidian-cavalry', 'spearmen'],
    ['emporia', 4500, 'spearmen', 'slingers'],
    ['syrtica', 2500, 'spearmen', 'slingers'],
  ],
  gauls: [
    ['arvernia', 8000, 'warband', 'warband', 'druids'],
    ['aquitania', 4500, 'warband', 'archers'],
    ['aremorica', 3500, 'warband'],
    ['celtica', 4000, 'warband'],
    ['sequania', 4000, 'noble-cavalry'],
    ['cisalpina', 5500, 'warband', 'warband', 'berserkers'],
  ],
  britons: [
    ['cantium', 6000, 'warband', 'warband', 'chariots'],
    ['siluria', 4500, 'warband', 'druids', 'warband', 'slingers'],
    ['brigantia', 3500, 'slingers', 'warband', 'warband'],
  ],
  spanish: [
    ['celtiberia', 5000, 'scutarii', 'noble-cavalry', 'scutarii', 'javelinmen'],
    ['carpetania', 4000, 'scutarii', 'slingers'],
    ['lusitania', 3500, 'scutarii', 'javelinmen'],
    ['gallaecia', 3000, 'javelinmen', 'scutarii'],
  ],
  numidians: [
    ['massylia', 8000, 'spearmen', 'numidian-cavalry', 'forest-elephants', 'spearmen', 'javelinmen'],
    ['masaesylia', 6000, 'spearmen', 'numidian-cavalry', 'javelinmen', 'spearmen'],
    ['gaetulia', 3000, 'javelinmen', 'light-horse'],
  ],
  egyptians: [
    ['aegyptus', 10000, 'pikemen', 'chariots', 'archers', 'pikemen'],
    ['arsinoitis', 5500, 'archers'],
    ['thebais', 4500, 'peasants', 'archers'],
    ['marmarica', 2000, 'peasants'],
    ['cyrenaica', 4000, 'pikemen'],
    ['cyprus', 3500, 'pikemen'],
    ['coele-syria', 4500, 'pikemen', 'pikemen', 'archers'],
  ],
  seleucids: [
    ['syria', 7000, 'silver-shields', 'war-elephants', 'archers'],
    ['cilicia', 3500, 'pikemen'],
    ['phrygia', 4000, 'pikemen', 'scythed-chariots'],
    ['mesopotamia', 4000, 'pikemen'],
    ['assyria', 3000, 'pikemen'],
    ['babylonia', 6500, 'archers'],
    ['media', 4000, 'cataphracts', 'archers', 'pikemen'],
    ['persis', 3000, 'archers'],
  ],
  pontus: [
    ['pontus', 10000, 'pikemen', 'scythed-chariots', 'peltasts', 'pikemen', 'peltasts', 'light-horse'],
    ['paphlagonia', 5000, 'pikemen', 'peltasts', 'archers'],
    ['colchis', 5000, 'pikemen', 'archers', 'peltasts', 'light-horse'],
  ],
  armenians: [
    ['armenia', 8000, 'spearmen', 'cataphracts', 'spearmen', 'archers', 'cataphracts'],
    ['sophene', 5500, 'spearmen', 'horse-archers', 'spearmen', 'javelinmen'],
    ['iberia', 4500, 'spearmen', 'archers', 'javelinmen'],
  ],
  parthians: [
    ['parthia', 7500, 'horse-archers', 'cataphracts', 'archers', 'light-horse'],
    ['hyrcania', 5500, 'archers', 'light-horse', 'horse-archers'],
  ],
  germanics: [
    ['frisia', 4500, 'warband', 'spearmen', 'javelinmen'],
    ['chattia', 6500, 'warband', 'berserkers', 'light-horse'],
    ['suebia', 6500, 'warband', 'javelinmen'],
    ['cimbria', 3500, 'spearmen'],
    ['gothonia', 3500, 'spearmen', 'javelinmen'],
  ],
  greeks: [
    ['achaea', 7000, 'hoplites', 'peltasts'],
    ['aetolia', 6500, 'hoplites', 'hoplites', 'peltasts'],
    ['pergamum', 7000, 'hoplites', 'light-horse', 'peltasts'],
    ['creta', 3500, 'cretan-archers', 'hoplites'],
    ['massalia', 5000, 'hoplites', 'slingers', 'hoplites'],
  ],
  macedonians: [
    ['macedonia', 12000, 'pikemen', 'pikemen', 'companions', 'companions', 'cretan-archers'],
    ['paeonia', 6500, 'pikemen', 'peltasts', 'pikemen', 'peltasts'],
    ['caria', 6000, 'hoplites', 'peltasts', 'hoplites'],
  ],
  thracians: [
    [
      'odrysia',
      10000,
      'falxmen',
      'peltasts',
      'noble-cavalry',
      'falxmen',
      'peltasts',
      'noble-cavalry',
      'spearmen',
    ],
    ['triballia', 6500, 'falxmen', 'peltasts', 'falxmen', 'peltasts', 'light-horse'],
  ],
  dacians: [
    ['dacia', 9000, 'falxmen', 'archers', 'falxmen', 'warband'],
    ['getia', 6000, 'warband', 'falxmen', 'archers'],
    ['carpia', 5000, 'warband', 'horse-archers', 'falxmen', 'archers'],
  ],
};

const INDEPENDENT_LAND: Holding = {
  owner: INDEPENDENTS.id,
  wealth: 6000,
  garrison: ['spearmen', 'spearmen', 'slingers', 'slingers', ...Array<string>(8).fill('peasants')],
};

const HOLDINGS = new Map<string, Holding>(
  Object.entries(HOMELANDS).flatMap(([owner, rows]) =>
    rows.map(([province, wealth, ...garrison]) => [province, { owner, wealth, garrison }] as const),
  ),
);

/** Only one faction can reach these, and at full wealth they would win it far more than its share. */
const BACKWATERS = ['hibernia', 'caledonia'];
const BACKWATER: Holding = { ...INDEPENDENT_LAND, wealth: 3000 };

/** A province as it stood in 200 BC. */
export function historicalHolding(province: string): Holding {
  return HOLDINGS.get(province) ?? (BACKWATERS.includes(province) ? BACKWATER : INDEPENDENT_LAND);
}
