import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { marked, WRITE_EVERY_MS } from '../../frame/marks';

interface Marks {
  /** Without one, the battle plays from its start. */
  readonly round?: number;
  readonly soldier?: number;
}

export interface Vantage extends Marks {
  /** A mark that is left out stays, and one given as undefined goes. */
  readonly set: (marks: Marks) => void;
}

/**
 * Kept in the URL, so that a link, reload and Back all find the same moment. Key its component by the battle.
 * It writes behind the router's back: a navigation several times a second would call off any that the reader began.
 */
export function useVantage(): Vantage {
  const { pathname, key } = useLocation();
  const [marks, setMarks] = useState(readMarks);
  const writtenAt = useRef(-Infinity);

  useEffect(() => {
    function write(): void {
      writtenAt.current = performance.now();
      if (location.pathname === pathname) history.replaceState(history.state, '', urlWith(marks));
    }
    const timer = setTimeout(write, Math.max(0, writtenAt.current + WRITE_EVERY_MS - performance.now()));
    return () => clearTimeout(timer);
  }, [marks, pathname, key]);

  return { ...marks, set: (changed) => setMarks((earlier) => ({ ...earlier, ...changed })) };
}

function readMarks(): Marks {
  const query = new URLSearchParams(location.search);
  return { round: wholeNumber(query.get('round')), soldier: wholeNumber(query.get('soldier')) };
}

function wholeNumber(text: string | null): number | undefined {
  return text !== null && /^\d+$/.test(text) ? Number(text) : undefined;
}

function urlWith({ round, soldier }: Marks): URL {
  const url = new URL(location.href);
  url.search = marked(url.search, { round, soldier });
  return url;
}
