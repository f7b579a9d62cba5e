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
    ['carthago', 12000, 'sacred-band', 'spearmen', 'forest-elephants', 'slingers'],
    ['byzacium', 7000, 'scutarii', 'numidian-cavalry'],
    ['emporia', 4500, 'spearmen'],
    ['syrtica', 2500, 'spearmen'],
  ],
  gauls: [
    ['arvernia', 6500, 'warband', 'druids'],
    ['aquitania', 4500, 'warband', 'archers'],
    ['aremorica', 3500, 'warband'],
    ['celtica', 4000, 'warband'],
    ['sequania', 4000, 'noble-cavalry'],
    ['cisalpina', 5500, 'warband', 'warband', 'berserkers'],
  ],
  britons: [
    ['cantium', 7500, 'warband', 'chariots'],
    ['siluria', 5500, 'warband', 'druids'],
    ['brigantia', 4000, 'slingers'],
  ],
  spanish: [
    ['celtiberia', 6500, 'scutarii', 'noble-cavalry'],
    ['carpetania', 5500, 'scutarii', 'slingers'],
    ['lusitania', 5000, 'scutarii', 'javelinmen'],
    ['gallaecia', 4000, 'javelinmen'],
  ],
  numidians: [
    ['massylia', 8000, 'spearmen', 'numidian-cavalry', 'forest-elephants'],
    ['masaesylia', 6000, 'spearmen', 'numidian-cavalry'],
    ['gaetulia', 3000, 'javelinmen'],
  ],
  egyptians: [
    ['aegyptus', 10000, 'pikemen', 'chariots', 'archers'],
    ['arsinoitis', 5500, 'archers'],
    ['thebais', 4500, 'peasants'],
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
    ['media', 4000, 'pikemen', 'cataphracts', 'archers'],
    ['persis', 3000, 'archers'],
  ],
  pontus: [
    ['pontus', 9000, 'pikemen', 'scythed-chariots', 'peltasts'],
    ['paphlagonia', 5000, 'pikemen'],
    ['colchis', 5000, 'pikemen', 'archers'],
  ],
  armenians: [
    ['armenia', 8000, 'spearmen', 'cataphracts'],
    ['sophene', 5500, 'spearmen', 'horse-archers'],
    ['iberia', 4500, 'spearmen', 'archers'],
  ],
  parthians: [
    ['parthia', 8500, 'cataphracts', 'horse-archers', 'horse-archers'],
    ['hyrcania', 6500, 'horse-archers', 'archers'],
  ],
  germanics: [
    ['frisia', 4000, 'warband', 'spearmen'],
    ['chattia', 5500, 'warband', 'berserkers', 'light-horse'],
    ['suebia', 5500, 'warband', 'javelinmen'],
    ['cimbria', 3500, 'spearmen'],
    ['gothonia', 3500, 'spearmen'],
  ],
  greeks: [
    ['achaea', 6000, 'hoplites'],
    ['aetolia', 6500, 'hoplites', 'hoplites', 'peltasts'],
    ['pergamum', 7000, 'hoplites', 'light-horse'],
    ['creta', 3500, 'cretan-archers'],
    ['massalia', 5000, 'hoplites', 'slingers'],
  ],
  macedonians: [
    ['macedonia', 11000, 'pikemen', 'pikemen', 'companions'],
    ['paeonia', 5000, 'pikemen', 'peltasts'],
    ['caria', 6000, 'hoplites', 'peltasts'],
  ],
  thracians: [
    ['odrysia', 8000, 'falxmen', 'peltasts', 'noble-cavalry'],
    ['triballia', 5000, 'falxmen', 'peltasts'],
  ],
  dacians: [
    ['dacia', 8000, 'falxmen', 'archers'],
    ['getia', 5000, 'warband', 'falxmen'],
    ['carpia', 4000, 'warband', 'horse-archers'],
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

/** A province as it stood in 200 BC. */
export function historicalHolding(province: string): Holding {
  return HOLDINGS.get(province) ?? INDEPENDENT_LAND;
}
