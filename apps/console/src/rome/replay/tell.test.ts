import { passagesOf } from '../../replay/passages';
import { logOf, opening } from '../testing/opening';
import { tell } from './tell';

it('tells in the replay whose time ran out', () => {
  const log = logOf(['TurnStarted', { faction: 'gauls', turn: 3 }], ['TimeRanOut', { sides: ['gauls'] }]);
  const passages = passagesOf(log, (events) => tell(events, opening('romans', 'gauls')));
  expect(passages[1]).toMatchObject({ sentence: 'The Gauls ran out of time.', side: 'gauls', turn: 3 });
});
