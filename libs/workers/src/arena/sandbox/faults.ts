import {
  ATTRIBUTE_CONSTANTS,
  ATTRIBUTES,
  attributesOf,
  checkAttributes,
  isInRange,
  type SoldierCheck,
  type SoldierFault,
} from '@annales/arena';
import { distance } from 'fastest-levenshtein';
import type { Portrait } from '../guest/main';

const LONGEST_NAME = 60;
const MEMBERS = [...ATTRIBUTE_CONSTANTS, 'performMyTurn'];

export function refused(...faults: SoldierFault[]): SoldierCheck {
  return { ok: false, faults: faults.map((fault) => ({ ...fault, message: stopped(fault.message) })) };
}

/** What a compiler or the soldier's own code says has no full stop, and would run into the next fault. */
function stopped(message: string): string {
  return /[.?!]$/.test(message) ? message : `${message}.`;
}

/** Holds what a file exports to the rules for a class. */
export function checkPortrait(portrait: Portrait, source: string): SoldierCheck {
  if (portrait.kind === 'failed') {
    return refused(
      ...portrait.page.notes.map(({ text, line }) => ({ rule: 'load-failed' as const, message: text, line })),
    );
  }
  const classLine = lineOf(source, /\bexport\s+default\b/);
  if (portrait.kind === 'no-class') {
    const message = 'The file must have a class as its default export: export default class … { }.';
    return refused({ rule: 'missing-member', message, line: classLine });
  }
  const slips = [
    ...ATTRIBUTE_CONSTANTS.flatMap((name) => notStaticFaults(name, source)),
    ...MEMBERS.flatMap((name) => spellingFaults(name, portrait.members, source)),
  ];
  if (slips.length > 0) return refused(...slips);
  const faults = ATTRIBUTE_CONSTANTS.flatMap((name) =>
    attributeFaults(name, portrait.attributes[name], declarationLine(source, name) ?? classLine),
  );
  if (!portrait.hasTurn) {
    faults.push({
      rule: 'missing-member',
      message: 'The class has no method performMyTurn().',
      line: classLine,
    });
  }
  return faults.length > 0 ? refused(...faults) : checkSum(portrait, source, classLine);
}

function checkSum(
  portrait: Portrait & { kind: 'class' },
  source: string,
  classLine: number | null,
): SoldierCheck {
  const attributes = checkAttributes(attributesOf(portrait.attributes as Parameters<typeof attributesOf>[0]));
  if (attributes.ok) return { ok: true, name: nameOf(portrait.name), attributes: attributes.value };
  const line = declarationLine(source, ATTRIBUTE_CONSTANTS.join('|')) ?? classLine;
  return refused({ rule: 'attribute-sum', message: attributes.detail, line });
}

function attributeFaults(
  name: string,
  value: number | string | undefined,
  line: number | null,
): SoldierFault[] {
  if (value === undefined)
    return [{ rule: 'missing-member', message: `The class has no static ${name}.`, line }];
  const message = `${name} must be a whole number from ${ATTRIBUTES.least} to ${ATTRIBUTES.most}, but it is ${value}.`;
  return isInRange(value) ? [] : [{ rule: 'attribute-range', message, line }];
}

/** Without `static`, the class would silently fight with the value that it inherits. */
function notStaticFaults(name: string, source: string): SoldierFault[] {
  const mentions = source.match(new RegExp(`\\b${name}\\b`, 'g')) ?? [];
  const field = new RegExp(
    `^[ \\t]+((public|readonly|override) )*${name}(: number)? *= *\\d+;?[ \\t]*(//.*)?$`,
    'm',
  );
  const line = lineOf(source, field);
  if (line === null || mentions.length > 1) return [];
  return [{ rule: 'missing-member', message: `${name} must be static: write static ${name} = ….`, line }];
}

/** The same goes for a name that is out by a letter, or by its case. */
function spellingFaults(name: string, members: readonly string[], source: string): SoldierFault[] {
  const isAlike = (member: string): boolean =>
    /^\w+$/.test(member) && distance(member.toLowerCase(), name.toLowerCase()) <= 1;
  const slip = members.find(isAlike);
  if (slip === undefined || members.includes(name)) return [];
  const message = `The class has ${slip} but no ${name}: check the spelling.`;
  return [{ rule: 'missing-member', message, line: declarationLine(source, slip) }];
}

function nameOf(name: string): string {
  const letters = name.match(/[\p{ID_Continue}$]/gu) ?? [];
  return letters.length === 0 || name === 'default' ? 'Soldier' : letters.slice(0, LONGEST_NAME).join('');
}

function declarationLine(source: string, names: string): number | null {
  return lineOf(source, new RegExp(`\\b(${names})\\s*(=(?!=)|:|\\()`));
}

function lineOf(source: string, pattern: RegExp): number | null {
  const index = source.search(pattern);
  return index < 0 ? null : source.slice(0, index).split('\n').length;
}
