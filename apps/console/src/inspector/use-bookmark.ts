import { useLocation, useNavigate } from 'react-router';
import { marked } from '../frame/marks';

export interface Bookmark<Mark extends string> {
  readonly get: (mark: Mark) => string | undefined;
  /** An empty value takes the mark away. */
  readonly set: (marks: Partial<Record<Mark, string>>) => void;
}

/** The reader's place, in the URL's query. The fragment and state are kept: a page may keep its work in them. */
export function useBookmark<Mark extends string>(): Bookmark<Mark> {
  const location = useLocation();
  const { search, hash } = location;
  const state: unknown = location.state;
  const navigate = useNavigate();
  return {
    get: (mark) => new URLSearchParams(search).get(mark) ?? undefined,
    set(marks) {
      void navigate(
        { search: marked(search, marks), hash },
        { state, replace: true, preventScrollReset: true, flushSync: true },
      );
    },
  };
}
