import { useSearchParams } from 'react-router';
import { marked } from '../frame/marks';

type Fields = Readonly<Record<string, string | undefined>>;

/** The address's query, and the link to it with some fields changed. A change goes back to the first page. */
export function useAddress(): { fields: Fields; linkWith: (changes: Fields) => string } {
  const [parameters] = useSearchParams();
  const fields = Object.fromEntries(parameters);
  const linkWith = (changes: Fields): string =>
    `?${marked(parameters.toString(), { before: undefined, ...changes })}`;
  return { fields, linkWith };
}
