import { InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { loadEnvFile } from './env-file';

export const DATABASE_HELP =
  '\nSet DATABASE_URL, in the environment or in a .env file, to use a PostgreSQL server in place of the embedded database.';

export function dataOption(): Option {
  return new Option('--data <folder>', 'where the embedded database is kept')
    .argParser(filled)
    .default(envPaths('annales', { suffix: '' }).data);
}

export async function locationOf(folder: string): Promise<{ url: string } | { folder: string }> {
  await loadEnvFile();
  const url = process.env.DATABASE_URL;
  return url ? { url } : { folder };
}

/** An unset shell variable must not come to mean every address, or the current folder. */
export function filled(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}
