// This folder runs inside QuickJS. It may import only its own files and the soldier's API.
import { BasicSoldier, BattleField, Board, Slate, type SoldierClass, Troop } from '@annales/arena/api';
import { CHANGE_LETTERS, HEADING_LETTERS, NEW_ROUND, numberAt } from './dispatches';
import { freezeWorld, keepOverridable, stopClock } from './lock-down';
import { Notebook, type NoteLimits, type Page, textOf } from './notebook';

declare const InternalError: ErrorConstructor;

export interface Briefing {
  readonly limits: NoteLimits;
  readonly attributeNames: readonly string[];
}

export interface Deployment {
  readonly rows: number;
  readonly cols: number;
  readonly team: number;
  readonly seed: number;
}

/** What a file turned out to export. An attribute that is no finite number is described in words. */
export type Portrait =
  | { readonly kind: 'failed'; readonly page: Page }
  | { readonly kind: 'no-class' }
  | {
      readonly kind: 'class';
      readonly name: string;
      readonly hasTurn: boolean;
      /** The names of the statics and methods that it does not inherit. */
      readonly members: readonly string[];
      readonly attributes: Readonly<Partial<Record<string, number | string>>>;
    };

type SoldierFile = (exports: { default?: unknown }, require: (name: string) => never) => void;

let briefing: Briefing;
let notebook: Notebook;
let file: SoldierFile;
let army: { readonly board: Board; readonly troop: Troop; readonly team: number } | undefined;
const slateForLoading = new Slate(0, 0);

/** Takes the JSON of a `Briefing`. It comes before any of the user's code. */
export function prepare(json: string): void {
  briefing = JSON.parse(json) as Briefing;
  notebook = new Notebook(briefing.limits);
  const log = (...values: unknown[]): void => notebook.log(values);
  const console = { log, info: log, debug: log, warn: log, error: log };
  Object.assign(globalThis, { BasicSoldier, BattleField, console });
  Math.random = () => (army?.troop.slate ?? slateForLoading).random();
  stopClock();
  keepOverridable(BasicSoldier, briefing.attributeNames);
  keepOverridable(BasicSoldier.prototype, ['performMyTurn']);
  freezeWorld();
}

/** Gives the JSON of a `Portrait`. */
export function load(compiled: SoldierFile): string {
  file = compiled;
  try {
    const portrait = portraitOf(runFile());
    notebook = new Notebook(briefing.limits);
    return JSON.stringify(portrait);
  } catch (error) {
    notebook = new Notebook(briefing.limits);
    report(error);
    return `{"kind":"failed","page":${notebook.tearOff()}}`;
  }
}

/** Takes the JSON of a `Deployment`. Each soldier gets a run of the file to itself, and so shares none of its variables. */
export function deploy(json: string): void {
  const { rows, cols, team, seed } = JSON.parse(json) as Deployment;
  const board = new Board(rows, cols);
  const classFor = (): SoldierClass => runFile() as SoldierClass;
  army = { board, team, troop: new Troop({ board, seed, classFor, onError: report }) };
}

/** Gives the action, followed by the notebook's page. */
export function takeTurn(dispatch: string): string {
  if (!army) throw new RangeError('The army has not been deployed.');
  const { board, troop, team } = army;
  for (let at = HEADING_LETTERS; at < dispatch.length;) {
    if (dispatch[at] === NEW_ROUND) {
      board.beginRound();
      at++;
    } else {
      board.set(numberAt(dispatch, at), numberAt(dispatch, at + 1), numberAt(dispatch, at + 2));
      at += CHANGE_LETTERS;
    }
  }
  const stance = {
    row: numberAt(dispatch, 1),
    col: numberAt(dispatch, 2),
    health: numberAt(dispatch, 3),
    team,
  };
  return troop.takeTurn(numberAt(dispatch, 0), stance) + notebook.tearOff();
}

function runFile(): unknown {
  const exports: { default?: unknown } = {};
  file(exports, (name) => {
    throw new Error(`A soldier cannot import "${name}". BasicSoldier and BattleField are global.`);
  });
  return exports.default;
}

/** The interpreter's own errors mean that stack or memory has run out, which ends more than a turn. */
function report(error: unknown): void {
  if (error instanceof InternalError) throw error;
  notebook.error(error);
}

function portraitOf(exported: unknown): Portrait {
  const prototype: unknown = typeof exported === 'function' ? exported.prototype : undefined;
  if (typeof exported !== 'function' || typeof prototype !== 'object' || !prototype)
    return { kind: 'no-class' };
  const attributes = briefing.attributeNames.map(
    (name) => [name, describe(Reflect.get(exported, name))] as const,
  );
  return {
    kind: 'class',
    name: textOf(exported.name),
    hasTurn: typeof Reflect.get(prototype, 'performMyTurn') === 'function',
    members: [...Object.getOwnPropertyNames(exported), ...Object.getOwnPropertyNames(prototype)],
    attributes: Object.fromEntries(attributes),
  };
}

function describe(value: unknown): number | string | undefined {
  if (value === undefined || (typeof value === 'number' && Number.isFinite(value))) return value;
  return typeof value === 'number' || value === null ? String(value) : `of type ${typeof value}`;
}
