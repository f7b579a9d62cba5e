import { writeFileSync } from 'node:fs';
import { soldierSources, SOURCES_FILE } from './sources';

writeFileSync(SOURCES_FILE, `${JSON.stringify(soldierSources(), null, 2)}\n`);
