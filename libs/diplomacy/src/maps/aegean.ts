import passages from '@annales/atlas/maps/aegean/passages.json';
import regions from '@annales/atlas/maps/aegean/regions.json';
import { boardOf } from './board-of';

/** The Peloponnesian War, whose years are counted from 1. */
export const AEGEAN_BOARD = boardOf(
  { regions, passages },
  {
    id: 'aegean',
    name: 'The Aegean',
    firstYear: 1,
    centresToWin: 11,
    nations: [
      {
        name: 'Athens',
        adjective: 'Athenian',
        colour: '#2a38b8',
        armies: ['ATT', 'BOE'],
        fleets: ['EUB', 'CYC'],
      },
      {
        name: 'Sparta',
        adjective: 'Spartan',
        colour: '#c8372d',
        armies: ['ARC', 'ELI'],
        fleets: ['LAC', 'MES'],
      },
      { name: 'Persia', adjective: 'Persian', colour: '#e0ac10', armies: ['SAR'], fleets: ['DAS', 'CAR'] },
    ],
    neutralCentres: 'AET CHA COR EPI KNO MAC MAL PHO RHO TSL'.split(' '),
  },
);
