import type { SoldierCheck } from '@annales/arena';
import { useMemo } from 'react';
import { distinctErrors } from '../battle/faults';
import type { Fault } from './code-editor';
import { useTrial, useTrialRemarks } from './trial';

/** Why the draft is refused, or else what it threw when it last fought. */
export function useFaults(verdict: SoldierCheck | undefined): readonly Fault[] {
  const trial = useTrial();
  const remarks = useTrialRemarks(trial);
  // Against itself, either side's errors will do.
  const [team] = trial?.teams ?? [];
  return useMemo(() => {
    if (verdict?.ok === false) return verdict.faults;
    const errors = distinctErrors(remarks ?? [], team ? [team] : []);
    return errors.map(({ line, text }) => ({ line, message: `In battle: ${text}` }));
  }, [verdict, remarks, team]);
}
