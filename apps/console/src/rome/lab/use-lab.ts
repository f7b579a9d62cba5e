import type { Checked } from '@annales/engine';
import type { Scenario } from '@annales/rome/scenario';
import { type Dispatch, type SetStateAction, useMemo, useState } from 'react';
import { useLocation } from 'react-router';
import { type Draft, draftOf, readDraft } from './draft';
import { firstScenario } from './first-scenario';
import { type Experiment, readFragment } from './link';

export interface Lab {
  readonly draft: Draft;
  readonly setDraft: Dispatch<SetStateAction<Draft>>;
  readonly scenario: Checked<Scenario>;
  /** What the URL holds, if it can be read. */
  readonly linked?: Experiment;
  readonly linkFault?: string;
  /** Whether the draft has moved on from what the URL holds. */
  readonly edited: boolean;
}

/** The URL holds the last experiment and the draft holds the next. Following a link replaces the draft. */
export function useLab(): Lab {
  const { hash } = useLocation();
  const link = useMemo(() => (hash === '' ? undefined : readFragment(hash)), [hash]);
  const linked = link?.ok ? link.value : undefined;
  const [draft, setDraft] = useState(() => draftOf(linked?.scenario ?? firstScenario()));
  const scenario = useMemo(() => readDraft(draft), [draft]);
  const edited = !scenario.ok || JSON.stringify(scenario.value) !== JSON.stringify(linked?.scenario);

  const [followed, setFollowed] = useState(hash);
  if (followed !== hash) {
    setFollowed(hash);
    if (linked && edited) setDraft(draftOf(linked.scenario));
  }
  return {
    draft,
    setDraft,
    scenario,
    linked,
    linkFault: link?.ok === false ? link.detail : undefined,
    edited,
  };
}
