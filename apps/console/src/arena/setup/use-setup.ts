import { isBuiltIn } from '@annales/arena';
import { useQuery } from '@tanstack/react-query';
import { remember, useRecalled } from '../../session/storage';
import { soldiersQuery } from '../queries';
import { DRAFT, type Setup } from './setup';

/** A form that this browser remembers. */
export function useRememberedSetup(name: string, usual: Setup): [Setup, (setup: Setup) => void] {
  const key = `arena.setup.${name}`;
  const kept = Object.fromEntries(new URLSearchParams(useRecalled(key)));
  const setup = useLivingArmies({ ...usual, ...kept }, usual);
  return [setup, (changed) => remember(key, new URLSearchParams(changed).toString())];
}

/** A saved soldier may since have been deleted, or be another account's. */
export function useLivingArmies(setup: Setup, usual: Setup): Setup {
  const { data: soldiers } = useQuery(soldiersQuery);
  const isLiving = (army: string): boolean =>
    isBuiltIn(army) || army === DRAFT || !soldiers || soldiers.some(({ id }) => id === army);
  return {
    ...setup,
    red: isLiving(setup.red) ? setup.red : usual.red,
    blue: isLiving(setup.blue) ? setup.blue : usual.blue,
  };
}
