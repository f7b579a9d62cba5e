import { fuzz, refusingBy } from '../../../libs/engine/src/testing/fuzz';
import { mutatedText } from '../../../libs/engine/src/testing/mutations';
import { parseTable } from './table';
import { TableError } from './table-error';

const TABLE = `# A sample
[regions]
Syria (SYR) | 35,32 36,33~36.5,-1
Cyprus | 33,35
[seas]
Levant | 34,34
[crossings]
Cyprus | Syria | 1,1~2,2~3,3
[lettering]
Mare | sea | 9 | -5 | 0.5 | 1,1
[labels]
Cyprus | 33,35 | left
[coasts]
Syria | 35,33 | NC`;

it('refuses a table, or reads one whose every link and label is to something in it', () =>
  fuzz(mutatedText(TABLE), 300, (text) =>
    refusingBy(TableError, () => {
      const { regions, seas, crossings, labels } = parseTable(text);
      const named = [...crossings.flatMap(({ link }) => link), ...labels.map(({ region }) => region)];
      expect([...regions, ...seas].map(({ id }) => id)).toEqual(expect.arrayContaining(named));
    }),
  ));
