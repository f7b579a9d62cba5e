import { unitTypeOf } from '@annales/rome';
import { entriesOf } from '../chronicle/entries';
import { logOf, opening } from '../testing/opening';
import { levyToRepeat } from './levies';

const start = opening('romans');
const { cost } = unitTypeOf(start.content, 'hastati');
const training = (type: string, province: string, id: string): [string, object] => [
  type,
  { faction: 'romans', province, training: { id, type: 'hastati' } },
];
const raise = (province: string, id: string) => training('TrainingStarted', province, id);
const nextTurn: [string, object] = ['TurnStarted', { faction: 'romans', turn: 2 }];

function repeated(units: number, ...events: [string, object][]) {
  const factions = { ...start.factions, romans: { ...start.factions.romans, gold: units * cost } };
  const entries = entriesOf(logOf(...events), start.content);
  return levyToRepeat({ ...start, turn: 2, factions }, 'romans', entries).map(({ province }) => province);
}

describe('repeating last turn’s recruitment', () => {
  it('goes as far as the gold does, and passes over a lost province', () => {
    const levy = [raise('cisalpina', 'a'), raise('latium', 'b'), raise('latium', 'c'), raise('etruria', 'd')];
    expect(repeated(2, ...levy, nextTurn)).toEqual(['latium', 'latium']);
  });

  it('leaves out what was cancelled, and what has been repeated already', () => {
    const levy = [raise('latium', 'a'), raise('latium', 'b'), raise('etruria', 'c')];
    const cancel = training('TrainingCancelled', 'etruria', 'c');
    expect(repeated(9, ...levy, cancel, nextTurn, raise('latium', 'd'))).toEqual(['latium']);
  });
});
