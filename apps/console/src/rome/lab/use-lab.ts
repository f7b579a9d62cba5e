import type { Checked } from '@annales/engine';
import type { Scenario } from '@annales/rome/scenario';
import {
  type Dispatch,
  type SetStateAction,
  useEffect,
  useEffectEvent,
  useMemo,
  useReducer,
  useState,
} from 'react';
import { type Location, useLocation, useNavigate } from 'react-router';
import { type Draft, draftOf, readDraft } from './draft';
import { firstDraft } from './first-scenario';
import { type Experiment, readFragment } from './link';

/** Browsers limit how often the history may be written. */
const KEEP_AFTER_MS = 400;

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
  const { hash, state: kept } = useLocation() as Location<Draft | null>;
  const link = useMemo(() => (hash === '' ? undefined : readFragment(hash)), [hash]);
  const linked = link?.ok ? link.value : undefined;
  const [draft, setDraft] = useReducer(
    amended,
    undefined,
    () => kept ?? (linked ? draftOf(linked.scenario) : firstDraft()),
  );
  const scenario = useMemo(() => readDraft(draft), [draft]);
  const edited = !scenario.ok || JSON.stringify(scenario.value) !== JSON.stringify(linked?.scenario);

  const [followed, setFollowed] = useState(hash);
  if (followed !== hash) {
    setFollowed(hash);
    if (kept) setDraft(kept);
    else if (linked && edited) setDraft(draftOf(linked.scenario));
  }
  useKeeping(draft);

  return {
    draft,
    setDraft,
    scenario,
    linked,
    linkFault: link?.ok === false ? link.detail : undefined,
    edited,
  };
}

/** A reducer, because React may give a `useState` updater the state of a render that it goes on to throw away. */
function amended(draft: Draft, change: SetStateAction<Draft>): Draft {
  return typeof change === 'function' ? change(draft) : change;
}

/** Puts the draft in the tab's history, where a reload or Back finds it, mistakes and all. */
function useKeeping(draft: Draft): void {
  const { pathname, hash } = useLocation();
  const navigate = useNavigate();
  const keep = useEffectEvent((state: Draft) => {
    // The router renders a navigation some time after it has happened, and this must not undo it.
    if (location.pathname !== pathname || location.hash !== hash) return;
    // The grid's viewer writes its place in the query without telling the router.
    const { search } = location;
    void navigate({ search, hash }, { state, replace: true, preventScrollReset: true });
  });
  useEffect(() => {
    const timer = setTimeout(() => keep(draft), KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft]);
}
