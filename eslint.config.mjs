import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**', 'test/**'];
const GAMES = ['rome', 'diplomacy', 'territorium', 'arena'];

const NODE = {
  regex: `^(node:|(${builtinModules.join('|')})$)`,
  message: 'This code also runs in browsers.',
};
const FRAMEWORKS = { regex: '^(@nestjs/|typeorm|react|socket\\.io)', message: 'Rules know no framework.' };
const SIDE_DOORS = {
  regex: '^\\.\\.?/(.*/)?src(/|$)',
  message: 'Reach another app or library through its @annales name.',
};
const GAME_FOLDERS = {
  regex: `^\\.\\.?/(.*/)?(${GAMES.join('|')})(/|$)`,
  message: 'Shared code never names a game: go through the registry.',
};

/** Lets `files` import only the listed parts of Annales, and nothing that `banned` matches. */
function imports(files, allowed, banned = []) {
  const others = {
    regex: `^@annales/(?!(${allowed.join('|')})(/|$))`,
    message: `Imports point one way. From here: ${allowed.join(', ') || 'nothing'}.`,
  };
  return {
    files,
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [others, SIDE_DOORS, ...banned] }] },
  };
}

const SERVER = ['engine', 'games', 'event-store', 'client', 'workers'];
const CONSOLE = ['engine', 'atlas', 'client'];
const gameFolders = (app) => [
  `apps/${app}/src/registry.ts`,
  ...GAMES.map((game) => `apps/${app}/src/${game}/**`),
];

const importDirections = [
  imports(['libs/engine/**'], [], [NODE, FRAMEWORKS]),
  imports(['libs/atlas/**'], ['engine'], [NODE, FRAMEWORKS]),
  imports(
    GAMES.map((game) => `libs/${game}/**`),
    ['engine', 'atlas'],
    [NODE, FRAMEWORKS],
  ),
  // Its tactical resolver fights on the Arena's grid.
  imports(['libs/rome/**'], ['engine', 'atlas', 'arena'], [NODE, FRAMEWORKS]),
  imports(['libs/games/**'], ['engine', ...GAMES], [NODE, FRAMEWORKS]),
  imports(['libs/event-store/**'], ['engine']),
  imports(['libs/workers/**'], ['engine', 'games'], [FRAMEWORKS]),
  imports(['libs/workers/src/arena/**'], ['engine', 'arena'], [FRAMEWORKS]),
  imports(['libs/client/**'], ['engine'], [NODE]),
  imports(['apps/server/src/**'], SERVER, [GAME_FOLDERS]),
  imports(gameFolders('server'), [...SERVER, ...GAMES]),
  imports(['apps/console/src/**'], CONSOLE, [NODE, GAME_FOLDERS]),
  imports(gameFolders('console'), [...CONSOLE, ...GAMES], [NODE]),
  imports(['apps/console/src/logs/verify/verify.worker.ts'], ['engine', 'games'], [NODE, GAME_FOLDERS]),
  imports(['apps/cli/src/**'], ['engine', 'games', 'workers'], [GAME_FOLDERS]),
  imports(gameFolders('cli'), ['engine', 'workers', ...GAMES]),
  imports(
    ['apps/cli/src/serve/run-server.ts', 'apps/cli/src/backup/run-backup.ts'],
    ['engine', 'server', 'event-store'],
  ),
];

const INEXACT = ['log', 'log2', 'log10', 'log1p', 'exp', 'expm1', 'pow', 'cbrt', 'hypot', 'atan2'].concat(
  ['sin', 'cos', 'tan'].flatMap((name) => [name, `a${name}`, `${name}h`, `a${name}h`]),
);

/** A log must give the same game on every machine, at any time. */
const pureRules = {
  files: ['engine', 'games', 'atlas', ...GAMES].map((library) => `libs/${library}/**`),
  ignores: TESTS,
  rules: {
    'no-restricted-globals': [
      'error',
      'Date',
      'performance',
      'process',
      'Buffer',
      'crypto',
      'setTimeout',
      'window',
    ],
    'no-restricted-syntax': [
      'error',
      { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines round this differently.' },
    ],
    'no-restricted-properties': [
      'error',
      { object: 'Math', property: 'random', message: 'Roll the dice that you were given.' },
      ...INEXACT.map((property) => ({
        object: 'Math',
        property,
        message: 'Engines round this differently.',
      })),
    ],
  },
};

export default defineConfig(
  { ignores: ['dist', 'coverage', '.cache'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx,mts}'],
    ignores: TESTS,
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  {
    files: TESTS.map((pattern) => [pattern, '**/*.{ts,tsx}']),
    extends: [typescript.configs.recommended],
  },
  { files: ['apps/console/src/**'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['examples/soldier.js'],
    languageOptions: { globals: { BasicSoldier: 'readonly', BattleField: 'readonly' } },
  },
  importDirections,
  pureRules,
);
