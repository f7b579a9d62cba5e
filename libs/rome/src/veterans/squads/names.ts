interface People {
  readonly given: readonly string[];
  /** Without them, a man is known by his father. */
  readonly families?: readonly string[];
}

const list = (names: string): string[] => names.split(' ');

// Every list has a prime length, which is what keeps a squad's names apart.
const LATINS = {
  given: list('Gaius Lucius Marcus Publius Quintus Titus Aulus Gnaeus Sextus Decimus Spurius Servius Manius'),
  families: list(
    'Aelius Atilius Caecilius Calpurnius Decius Fabius Fulvius Furius Junius Licinius Livius Marcius Minucius Otacilius Papirius Sempronius Valerius',
  ),
};
const fathered = (names: string): People => ({ given: list(names) });
const PUNICS = fathered(
  'Hanno Mago Himilco Bomilcar Gisco Adherbal Carthalo Bostar Maharbal Hasdrubal Muttines Abdmelqart Baalyaton',
);
const CELTS = fathered(
  'Brennus Ambiorix Dumnorix Litavicus Catuvolcus Segovax Lugotorix Carvilius Cotus Drappes Luernius Viridomarus Tasgetius',
);
const IBERIANS = fathered(
  'Indibilis Mandonius Allucius Edeco Culchas Istolatius Orisson Tautalus Audax Ditalcus Minurus Caro Retogenes',
);
const NUMIDIANS = fathered(
  'Gaia Naravas Oezalces Capussa Lacumazes Micipsa Gulussa Massiva Vermina Dabar Gauda Hiarbas Tychaeus',
);
const EGYPTIANS = fathered(
  'Petosiris Harsiesis Pasis Horos Teos Psenamun Imouthes Pakhom Nekhtnebef Thotortais Ankhhapi Paos Djedhor',
);
const GREEKS = fathered(
  'Nikanor Leonnatos Demetrios Kleitos Philon Andronikos Krateros Lysias Menon Diodoros Timon Aristeas Xenon',
);
const PERSIANS = fathered(
  'Artaban Mithrenes Orontes Tiridates Vardan Phraates Bagoas Ariobarzanes Datames Zariadres Gotarzes Pacorus Sinatruces',
);
const GERMANS = fathered(
  'Segimer Inguiomer Maroboduus Catualda Chariovalda Teutobod Boiorix Claodicus Vannius Sido Malorix Gannascus Actumer',
);
const THRACIANS = fathered(
  'Seuthes Kotys Teres Sitalkes Amadokos Bithys Mukaporis Rhoemetalces Dromichaetes Oroles Duras Diegis Zoltes',
);

const PEOPLES: Readonly<Record<string, People>> = {
  romans: LATINS,
  carthaginians: PUNICS,
  gauls: CELTS,
  britons: CELTS,
  spanish: IBERIANS,
  numidians: NUMIDIANS,
  egyptians: EGYPTIANS,
  armenians: PERSIANS,
  parthians: PERSIANS,
  pontus: PERSIANS,
  germanics: GERMANS,
  thracians: THRACIANS,
  dacians: THRACIANS,
};

const HASH_BASE = 131;
const HASH_LIMIT = 1_000_003;

function hashOf(text: string): number {
  return Array.from(text).reduce((hash, letter) => (hash * HASH_BASE + letter.charCodeAt(0)) % HASH_LIMIT, 0);
}

/** A name is worked out, and never stored: changing these lists renames the soldiers of every old campaign. */
export function soldierName(faction: string | undefined, unit: string, number: number): string {
  const { given, families } = PEOPLES[faction ?? 'romans'] ?? GREEKS;
  const squad = hashOf(`${unit}/${unit}`);
  const stride = 1 + (squad % (given.length - 1));
  const own = (squad + number * stride) % given.length;
  const generation = Math.floor(squad / given.length) + Math.floor(number / given.length) + 2 * own;
  if (families) return `${given[own]} ${families[generation % families.length]}`;
  const father = (own + 1 + (generation % (given.length - 1))) % given.length;
  return `${given[own]} son of ${given[father]}`;
}
