import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { annales, expectComplaint, ROOT, scratchFolder } from './annales';

const BIN = join(ROOT, 'bin/annales.js');
const folder = scratchFolder();

function node(args: string[], env = {}) {
  return spawnSync(process.execPath, args, { cwd: folder.path, env, encoding: 'utf8' });
}

it('tells a Node that is too old so, in one line', () => {
  expect(node(['--no-experimental-require-module', BIN])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^annales: Node \S+ is too old\. Install 20\.19, .* or later\.\n$/),
  });
});

it('serves if it is given no command, but not if it is given a wrong one', () => {
  expectComplaint(['--port', 'eighty'], "'--port <port>' argument 'eighty'");
  expectComplaint(['verfy'], "unknown command 'verfy'");
  expect(annales('--help').stdout).toContain('selfplay');
});

it('takes DATABASE_URL from .env, unless the environment has one', () => {
  folder.write('.env', Buffer.from('\uFEFFdatabase_url = "mysql://127.0.0.1/annales"\r\n', 'utf16le'));
  const backUp = [BIN, 'backup', 'copy.gz', '--data', 'nothing here'];
  expect(node(backUp).stderr).toMatch(/^Using the DATABASE_URL in \.env\.\n.*postgres:\/\//);
  expect(node(backUp, { DATABASE_URL: '' }).stderr).toMatch(/^annales: .*nothing here/);
});
