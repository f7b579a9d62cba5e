import { decodeText } from '@annales/engine/text';
import { fuzz, refusingBy } from '../../../../libs/engine/src/testing/fuzz';
import { mutatedText, saved } from '../../../../libs/engine/src/testing/mutations';
import { UsageError } from '../usage-error';
import { variablesIn } from './env-file';

const SAMPLE = '# The site\nexport DATABASE_URL="postgres://db/annales" # ours\nPGPASSWORD=sésame\nPORT=1\n';

it('never passes over a line that sets DATABASE_URL, and takes no variable of another program', () =>
  fuzz(saved(mutatedText(SAMPLE)), 300, (bytes) =>
    refusingBy(UsageError, () => {
      const text = decodeText(bytes);
      const names = Object.keys(variablesIn(text));
      expect(names.filter((name) => !/^(DATABASE_URL$|PG)/.test(name))).toEqual([]);
      if (/^export DATABASE_URL=/im.test(text)) expect(names).toContain('DATABASE_URL');
    }),
  ));
