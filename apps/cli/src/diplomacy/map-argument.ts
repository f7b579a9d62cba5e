import { BOARDS, type DiplomacyOptions, readMapOption } from '@annales/diplomacy';
import { readMap } from '@annales/diplomacy/files';
import { parseJson } from '@annales/engine/text';
import { existsSync } from 'node:fs';
import { readJsonFile } from '../files/read-json';
import { UsageError, valueOf } from '../usage-error';

export const MAP_HELP = `${Object.keys(BOARDS).join(', ')}, or a map file`;

/** A built-in map's name, a map's JSON, or the path of a map file. The rules never see the path. */
export async function readMapArgument(argument: string): Promise<DiplomacyOptions['map']> {
  const builtIn = readMapOption(argument);
  if (builtIn.ok) return builtIn.value;
  if (argument.trimStart().startsWith('{'))
    return valueOf(readMap(valueOf(parseJson(argument), 'map')), 'map');
  if (!existsSync(argument))
    throw new UsageError(`${argument}: there is no such map or file. Choose from: ${MAP_HELP}.`);
  return valueOf(readMap(await readJsonFile(argument)), argument);
}
