import passages from '@annales/atlas/maps/antiquity/passages.json';
import regions from '@annales/atlas/maps/antiquity/regions.json';
import { boardOf } from './board-of';

/** The Mediterranean in 200 BC. */
export const ANTIQUITY_BOARD = boardOf(
  { regions, passages },
  {
    id: 'antiquity',
    name: 'Antiquity',
    firstYear: 554,
    centresToWin: 20,
    nations: [
      {
        name: 'Carthage',
        adjective: 'Carthaginian',
        colour: '#7d3c98',
        armies: ['THA', 'LEP'],
        fleets: ['CAR'],
      },
      { name: 'Dacia', adjective: 'Dacian', colour: '#2f8fd6', armies: ['APU', 'CPI'], fleets: ['HIS'] },
      { name: 'Egypt', adjective: 'Egyptian', colour: '#e0ac10', armies: ['MEM', 'TBS'], fleets: ['ALE'] },
      { name: 'Gaul', adjective: 'Gallic', colour: '#3d963f', armies: ['GER', 'LUT'], fleets: ['ARE'] },
      { name: 'Iberia', adjective: 'Iberian', colour: '#e2701a', armies: ['NUM', 'LUS'], fleets: ['SAG'] },
      {
        name: 'Macedon',
        adjective: 'Macedonian',
        colour: '#2a38b8',
        armies: ['PEL', 'ACH'],
        fleets: ['TSL'],
      },
      { name: 'Numidia', adjective: 'Numidian', colour: '#0f8a80', armies: ['CIR', 'SIG'], fleets: ['IOL'] },
      { name: 'Pontus', adjective: 'Pontic', colour: '#d9559b', armies: ['AMA', 'TRA'], fleets: ['SNP'] },
      { name: 'Rome', adjective: 'Roman', colour: '#c8372d', armies: ['ETR', 'ROM'], fleets: ['TRN'] },
      { name: 'Syria', adjective: 'Syrian', colour: '#7a4a1e', armies: ['DAM', 'EDE'], fleets: ['ANT'] },
    ],
    neutralCentres:
      'ARM ATL BAL BYZ CAP CIL CIS COR CRE CYP CYR EPI GAD GAE ILL JUD MAS PAN PER PHA PIC SAR SIC STO SYR THR TIN'.split(
        ' ',
      ),
  },
);
