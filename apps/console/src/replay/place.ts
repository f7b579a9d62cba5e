import { useEffect, useEffectEvent, useReducer } from 'react';
import { useLocation, useNavigate, useNavigation } from 'react-router';
import { marked, WRITE_EVERY_MS } from '../frame/marks';

type Mark = 'at' | 'as' | 'region' | 'panel' | 'search';
type Marks = Partial<Record<Mark, string>>;

/** The reader's place in a replay. It lives in the URL, so that a link, reload and Back all keep it. */
export interface Place {
  readonly query: string;
  readonly get: (mark: Mark) => string | undefined;
  /** An empty value takes the mark away. */
  readonly set: (marks: Marks) => void;
}

export function usePlace(): Place {
  const navigate = useNavigate();
  const written = new URLSearchParams(useLocation().search).toString();
  const leaving = useNavigation().state !== 'idle';
  // Only the changes are kept. One that is made while a write lands would otherwise build on the URL before that write.
  const [unwritten, change] = useReducer(changed, undefined);
  const query = marked(written, unwritten ?? {});
  if (unwritten && query === written) change('written');

  const write = useEffectEvent(
    () => void navigate({ search: query }, { replace: true, preventScrollReset: true }),
  );
  // Writing while another page loads would call that journey off.
  const due = unwritten !== undefined && !leaving;
  useEffect(() => {
    if (!due) return undefined;
    const timer = setInterval(write, WRITE_EVERY_MS);
    return () => clearInterval(timer);
  }, [due]);

  return {
    query,
    get: (mark) => new URLSearchParams(query).get(mark) ?? undefined,
    set: change,
  };
}

/** A reducer, because React may give a `useState` updater the state of a render that it goes on to throw away. */
function changed(earlier: Marks | undefined, marks: Marks | 'written'): Marks | undefined {
  return marks === 'written' ? undefined : { ...earlier, ...marks };
}
