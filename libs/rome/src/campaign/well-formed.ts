import type { GameCommand } from '@annales/engine';
import { TAX_LEVELS } from '../economy/tax';
import type { RomeOrders } from './commands';

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const texts: Check = (value) => Array.isArray(value) && value.every(text);
const optionalText: Check = (value) => value === undefined || text(value);
const taxLevel: Check = (value) => TAX_LEVELS.some((level) => level === value);

const FIELDS: { readonly [Type in keyof RomeOrders]: Readonly<Record<keyof RomeOrders[Type], Check>> } = {
  SetTax: { province: text, level: taxLevel },
  SetEveryTax: { level: taxLevel },
  RecruitUnit: { province: text, unit: text },
  CancelTraining: { province: text, training: text },
  DisbandUnits: { units: texts },
  MoveUnits: { units: texts, to: text },
  MarchTowards: { units: texts, to: text },
  HaltUnits: { units: texts },
  Invade: { units: texts, target: text, from: optionalText },
  EndTurn: {},
  SkipYears: { years: Number.isInteger },
  BuildBarracks: { province: text },
  ResearchAdvance: { advance: text },
};

const FIELDS_BY_TYPE = new Map<string, Readonly<Record<string, Check>>>(Object.entries(FIELDS));

export function isWellFormed({ type, data }: GameCommand): boolean {
  const fields = FIELDS_BY_TYPE.get(type);
  if (!fields) return false;
  const given = new Map<string, unknown>(Object.entries(data));
  const hasNoOthers = [...given.keys()].every((name) => Object.hasOwn(fields, name));
  return hasNoOthers && Object.entries(fields).every(([name, check]) => check(given.get(name)));
}
