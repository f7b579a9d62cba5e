const { availableParallelism } = require('node:os');
const { paths } = require('./tsconfig.json').compilerOptions;

/** Each may hold a browser, a server and an embedded database. */
const MOST_WORKERS = 4;

/** These ship only as ES modules, which jest cannot require until they are transformed. */
const ES_MODULES = ['@noble', 'd3-[a-z]+', 'internmap', 'flatqueue'];

const aliases = Object.entries(paths).map(([alias, [target]]) => [
  `^${alias.replace('*', '(.*)')}$`,
  `<rootDir>/${target.replace('*', '$1')}`,
]);

const swc = {
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: {
      legacyDecorator: true,
      decoratorMetadata: true,
      useDefineForClassFields: false,
      react: { runtime: 'automatic' },
    },
  },
};

const project = (displayName, patterns) => ({
  displayName,
  // Reaching a global from inside jest's sandbox is slow: handing these in halves the time of self-play.
  sandboxInjectedGlobals: ['Math', 'Object', 'Array', 'Number', 'JSON'],
  testMatch: patterns.map((pattern) => `<rootDir>/${pattern}/**/*.test.ts?(x)`),
  moduleNameMapper: Object.fromEntries(aliases),
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.cache'],
  transform: { '\\.(m?js|tsx?)$': ['@swc/jest', swc] },
  transformIgnorePatterns: [`/node_modules/(?!(${ES_MODULES.join('|')})/)`],
});

module.exports = {
  testTimeout: 120_000,
  // The long suites spend much of their time waiting, so no core is kept back.
  maxWorkers: Math.min(availableParallelism(), MOST_WORKERS),
  workerIdleMemoryLimit: '1500MB',
  projects: [
    project('unit', ['apps', 'libs', 'tools']),
    project('api', ['test/api', 'test/cli', 'test/faults']),
    project('browser', ['test/browser']),
  ],
};
