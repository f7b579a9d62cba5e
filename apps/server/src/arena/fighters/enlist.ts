import type { BuiltInMind, Fighter } from '@annales/arena';
import type { FighterChoice, FighterLabel, SavedChoice, SourceChoice } from '@annales/client';
import type { EntityManager } from 'typeorm';
import type { User } from '../../accounts/tokens';
import { findSoldier, findVersion } from '../soldiers/reading';
import { requireSmallEnough } from './source-size';

const TITLES: Readonly<Record<BuiltInMind, string>> = { easy: 'Easy', medium: 'Medium', smart: 'Smart' };
const UNNAMED = 'Custom';

export interface Recruit<Kind extends Fighter = Fighter> {
  readonly fighter: Kind;
  readonly label: FighterLabel;
}

type CustomRecruit = Recruit<Exclude<Fighter, BuiltInMind>>;

export async function enlist(manager: EntityManager, user: User, choice: FighterChoice): Promise<Recruit> {
  return typeof choice === 'string' ? builtIn(choice) : enlistClass(manager, user, choice);
}

export async function enlistClass(
  manager: EntityManager,
  user: User,
  choice: SourceChoice | SavedChoice,
): Promise<CustomRecruit> {
  if ('source' in choice) return custom(choice);
  const soldier = await findSoldier(manager, user, choice.soldierId);
  const { source, version } = await findVersion(manager, soldier.id, choice.version ?? soldier.version);
  return {
    fighter: { source },
    label: { name: soldier.name, mind: 'custom', soldierId: soldier.id, version },
  };
}

export function builtIn(mind: BuiltInMind): Recruit {
  return { fighter: mind, label: labelOf(mind) };
}

export function custom({ source, name = UNNAMED }: SourceChoice): CustomRecruit {
  requireSmallEnough(source);
  return { fighter: { source }, label: { ...labelOf('custom'), name } };
}

/** For a class of which only the mind is known. */
export function labelOf(mind: FighterLabel['mind']): FighterLabel {
  return { name: mind === 'custom' ? UNNAMED : TITLES[mind], mind, soldierId: null, version: null };
}
