import type { Board, Border, Unit } from './board';
import { STANDARD_PROVINCES } from './standard-provinces';

const ARMY_BORDERS = `
  ALB-GRE ALB-SER ALB-TRI ANK-ARM ANK-CON ANK-SMY APU-NAP APU-ROM APU-VEN ARM-SEV ARM-SMY ARM-SYR
  BEL-BUR BEL-HOL BEL-PIC BEL-RUH BER-KIE BER-MUN BER-PRU BER-SIL BOH-GAL BOH-MUN BOH-SIL BOH-TYR
  BOH-VIE BRE-GAS BRE-PAR BRE-PIC BUD-GAL BUD-RUM BUD-SER BUD-TRI BUD-VIE BUL-CON BUL-GRE BUL-RUM
  BUL-SER BUR-GAS BUR-MAR BUR-MUN BUR-PAR BUR-PIC BUR-RUH CLY-EDI CLY-LVP CON-SMY DEN-KIE DEN-SWE
  EDI-LVP EDI-YOR FIN-NWY FIN-STP FIN-SWE GAL-RUM GAL-SIL GAL-UKR GAL-VIE GAL-WAR GAS-MAR GAS-PAR
  GAS-SPA GRE-SER HOL-KIE HOL-RUH KIE-MUN KIE-RUH LON-WAL LON-YOR LVN-MOS LVN-PRU LVN-STP LVN-WAR
  LVP-WAL LVP-YOR MAR-PIE MAR-SPA MOS-SEV MOS-STP MOS-UKR MOS-WAR MUN-RUH MUN-SIL MUN-TYR NAF-TUN
  NAP-ROM NWY-STP NWY-SWE PAR-PIC PIE-TUS PIE-TYR PIE-VEN POR-SPA PRU-SIL PRU-WAR ROM-TUS ROM-VEN
  RUM-SER RUM-SEV RUM-UKR SER-TRI SEV-UKR SIL-WAR SMY-SYR TRI-TYR TRI-VEN TRI-VIE TUS-VEN TYR-VEN
  TYR-VIE UKR-WAR WAL-YOR`;

const FLEET_BORDERS = `
  ADR-ALB ADR-APU ADR-ION ADR-TRI ADR-VEN AEG-BUL/SC AEG-CON AEG-EAS AEG-GRE AEG-ION AEG-SMY ALB-GRE
  ALB-ION ALB-TRI ANK-ARM ANK-BLA ANK-CON APU-ION APU-NAP APU-VEN ARM-BLA ARM-SEV BAL-BER BAL-BOT
  BAL-DEN BAL-KIE BAL-LVN BAL-PRU BAL-SWE BAR-NWG BAR-NWY BAR-STP/NC BEL-ENG BEL-HOL BEL-NTH BEL-PIC
  BER-KIE BER-PRU BLA-BUL/EC BLA-CON BLA-RUM BLA-SEV BOT-FIN BOT-LVN BOT-STP/SC BOT-SWE BRE-ENG BRE-GAS
  BRE-MAO BRE-PIC BUL/EC-CON BUL/EC-RUM BUL/SC-CON BUL/SC-GRE CLY-EDI CLY-LVP CLY-NAO CLY-NWG CON-SMY
  DEN-HEL DEN-KIE DEN-NTH DEN-SKA DEN-SWE EAS-ION EAS-SMY EAS-SYR EDI-NTH EDI-NWG EDI-YOR ENG-IRI
  ENG-LON ENG-MAO ENG-NTH ENG-PIC ENG-WAL FIN-STP/SC FIN-SWE GAS-MAO GAS-SPA/NC GRE-ION HEL-HOL HEL-KIE
  HEL-NTH HOL-KIE HOL-NTH ION-NAP ION-TUN ION-TYS IRI-LVP IRI-MAO IRI-NAO IRI-WAL LON-NTH LON-WAL
  LON-YOR LVN-PRU LVN-STP/SC LVP-NAO LVP-WAL LYO-MAR LYO-PIE LYO-SPA/SC LYO-TUS LYO-TYS LYO-WES MAO-NAF
  MAO-NAO MAO-POR MAO-SPA/NC MAO-SPA/SC MAO-WES MAR-PIE MAR-SPA/SC NAF-TUN NAF-WES NAO-NWG NAP-ROM
  NAP-TYS NTH-NWG NTH-NWY NTH-SKA NTH-YOR NWG-NWY NWY-SKA NWY-STP/NC NWY-SWE PIE-TUS POR-SPA/NC
  POR-SPA/SC ROM-TUS ROM-TYS RUM-SEV SKA-SWE SMY-SYR SPA/SC-WES TRI-VEN TUN-TYS TUN-WES TUS-TYS TYS-WES`;

const OPENING = {
  austria: { army: ['BUD', 'VIE'], fleet: ['TRI'] },
  england: { army: ['LVP'], fleet: ['EDI', 'LON'] },
  france: { army: ['MAR', 'PAR'], fleet: ['BRE'] },
  germany: { army: ['BER', 'MUN'], fleet: ['KIE'] },
  italy: { army: ['ROM', 'VEN'], fleet: ['NAP'] },
  russia: { army: ['MOS', 'WAR'], fleet: ['SEV', 'STP/SC'] },
  turkey: { army: ['CON', 'SMY'], fleet: ['ANK'] },
};

function bordersIn(table: string): Border[] {
  return table
    .trim()
    .split(/\s+/)
    .map((pair) => {
      const [one = '', other = ''] = pair.split('-');
      return [one, other];
    });
}

function openingUnits(): Unit[] {
  return Object.entries(OPENING).flatMap(([power, places]) =>
    (['army', 'fleet'] as const).flatMap((kind) => places[kind].map((at) => ({ power, kind, at }))),
  );
}

export const STANDARD_BOARD: Board = {
  id: 'standard',
  powers: [
    { id: 'austria', name: 'Austria', adjective: 'Austrian' },
    { id: 'england', name: 'England', adjective: 'English' },
    { id: 'france', name: 'France', adjective: 'French' },
    { id: 'germany', name: 'Germany', adjective: 'German' },
    { id: 'italy', name: 'Italy', adjective: 'Italian' },
    { id: 'russia', name: 'Russia', adjective: 'Russian' },
    { id: 'turkey', name: 'Turkey', adjective: 'Turkish' },
  ],
  provinces: STANDARD_PROVINCES,
  borders: { army: bordersIn(ARMY_BORDERS), fleet: bordersIn(FLEET_BORDERS) },
  firstYear: 1901,
  units: openingUnits(),
  centresToWin: 18,
};
