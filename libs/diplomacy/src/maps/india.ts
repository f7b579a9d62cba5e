import passages from '@annales/atlas/maps/india/passages.json';
import regions from '@annales/atlas/maps/india/regions.json';
import { boardOf } from './board-of';

/** The subcontinent in 1760, as the Mughal empire comes apart. The powers with most neighbours have a fourth home. */
export const INDIA_BOARD = boardOf(
  { regions, passages },
  {
    id: 'india',
    name: 'India',
    firstYear: 1760,
    centresToWin: 19,
    nations: [
      {
        name: 'Afghanistan',
        adjective: 'Afghan',
        colour: '#0f8a80',
        armies: ['KAB', 'KAN', 'PES'],
        fleets: [],
      },
      { name: 'Bengal', adjective: 'Bengali', colour: '#c8372d', armies: ['PAT', 'DAC'], fleets: ['CAL'] },
      { name: 'Carnatic', adjective: 'Carnatic', colour: '#e2701a', armies: ['TAN', 'TRA'], fleets: ['MAD'] },
      { name: 'Delhi', adjective: 'Mughal', colour: '#3d963f', armies: ['DEL', 'AGR', 'ROH'], fleets: [] },
      {
        name: 'Hyderabad',
        adjective: 'Hyderabadi',
        colour: '#2a38b8',
        armies: ['GOL', 'BID', 'BAS', 'MAS'],
        fleets: [],
      },
      {
        name: 'Mysore',
        adjective: 'Mysorean',
        colour: '#a45cc0',
        armies: ['SER', 'BAN', 'MLB'],
        fleets: ['KNR'],
      },
      {
        name: 'Poona',
        adjective: 'Maratha',
        colour: '#e0ac10',
        armies: ['POO', 'KHA', 'BER'],
        fleets: ['KON'],
      },
    ],
    neutralCentres: 'BUN CIR GUJ JAI KAT MAL MAR MEW NAG NEP ORI OUD SIR'.split(' '),
  },
);
