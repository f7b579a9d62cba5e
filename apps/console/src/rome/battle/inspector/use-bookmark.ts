import { useLocation, useNavigate } from 'react-router';

type Mark = 'unit' | 'kind' | 'engagement' | 'view';

export interface Bookmark {
  readonly get: (mark: Mark) => string | undefined;
  /** An empty value takes the mark away. */
  readonly set: (marks: Partial<Record<Mark, string>>) => void;
}

/** The reader's place, in the URL's query. The fragment is kept, for the lab's battle is in it. */
export function useBookmark(): Bookmark {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  return {
    get: (mark) => new URLSearchParams(search).get(mark) ?? undefined,
    set(marks) {
      const query = new URLSearchParams(search);
      for (const [mark, value] of Object.entries(marks)) {
        if (value) query.set(mark, value);
        else query.delete(mark);
      }
      void navigate({ search: query.toString(), hash }, { replace: true, preventScrollReset: true });
    },
  };
}
