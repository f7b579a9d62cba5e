import { SOLDIER_SOURCES } from '@annales/arena/editor';
import { soldierSources } from './sources';

it('gives the editor the soldiers as they are written (if not, `npm run soldiers`)', () => {
  expect(SOLDIER_SOURCES).toEqual(soldierSources());
});
