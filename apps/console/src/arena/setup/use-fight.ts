import { TEAMS } from '@annales/arena';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { useDraft } from '../editor/draft';
import { recordTrial, type Trial } from '../editor/trial';
import { battlePath, seriesPath } from '../paths';
import { arena } from '../queries';
import { DRAFT, fighterOf, settingsOf, type Setup } from './setup';

export const SERIES_LENGTH = 100;

export interface Fight {
  /** Goes to the battle or the series, once the server has it. */
  readonly start: (kind: Trial['kind']) => void;
  readonly underWay?: Trial['kind'];
  readonly callOff: () => void;
  /** Why it cannot start, or did not. */
  readonly refusal?: string;
}

interface Challenge {
  readonly kind: Trial['kind'];
  /** The form and the draft, as they stood. */
  readonly asked: string;
}

export function useFight(setup: Setup, seed?: string): Fight {
  const navigate = useNavigate();
  const settings = settingsOf(setup);
  const { source } = useDraft();
  const calling = useRef<AbortController>(undefined);
  useEffect(() => () => calling.current?.abort(), []);

  const fight = useMutation({
    async mutationFn({ kind }: Challenge) {
      if (!settings.ok) throw new Error(settings.detail);
      const { signal } = (calling.current = new AbortController());
      const armies = { red: fighterOf(setup.red, source), blue: fighterOf(setup.blue, source) };
      const battle = { ...settings.value, ...armies, seed };
      const { id } = await (kind === 'battle'
        ? arena.fight(battle, signal)
        : arena.startSeries({ ...battle, battles: SERIES_LENGTH }));
      const teams = TEAMS.filter((team) => setup[team] === DRAFT);
      if (teams.length > 0) recordTrial({ kind, id, teams }, source);
      if (!signal.aborted) await navigate(kind === 'battle' ? battlePath(id) : seriesPath(id));
    },
  });

  // A refusal is of what was asked, and goes when that changes.
  const asked = JSON.stringify(setup) + source;
  const failure = fight.variables?.asked === asked ? fight.error?.message : undefined;
  return {
    start(kind) {
      if (settings.ok && !fight.isPending) fight.mutate({ kind, asked });
    },
    underWay: fight.isPending ? fight.variables.kind : undefined,
    callOff() {
      calling.current?.abort();
      fight.reset();
    },
    refusal: settings.ok ? failure : settings.detail,
  };
}
