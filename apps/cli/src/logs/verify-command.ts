import type { Proof } from '@annales/engine/verify';
import { Command } from 'commander';
import { faultLine, readLog } from './read-log';

const FAILED = 1;

const PROVED: Readonly<Record<Proof, string>> = {
  dice: 'The hash chain is whole, and every command was decided again with the same rolls and outcomes.',
  chain: 'The rules have changed since some of it was played, so there the hash chain alone was checked.',
};

export function verifyCommand(): Command {
  return new Command('verify')
    .description('Check a log’s hash chain, and prove every roll by deciding each command again.')
    .argument('<log>', 'a .jsonl log')
    .option('--json', 'print the result as JSON')
    .action(run);
}

async function run(path: string, { json }: { json?: true }): Promise<void> {
  const verdict = await readLog(path);
  if (verdict.ok) {
    const { ok, version, checked } = verdict;
    console.log(
      json ? JSON.stringify({ ok, version, checked }) : `${path}: ${version} events. ${PROVED[checked]}`,
    );
    return;
  }
  const { ok, line, reason } = verdict;
  console.log(json ? JSON.stringify({ ok, line, reason }) : faultLine(path, verdict));
  process.exitCode = FAILED;
}
