import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unitsPage } from './units-page';

void writeFile(join(__dirname, '../../docs/units.md'), unitsPage());
