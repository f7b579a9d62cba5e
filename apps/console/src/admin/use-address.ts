import { useSearchParams } from 'react-router';

type Fields = Readonly<Record<string, string | undefined>>;

/** The address's query, and the link to it with some fields changed. A change goes back to the first page. */
export function useAddress(): { fields: Fields; linkWith: (changes: Fields) => string } {
  const [parameters] = useSearchParams();
  const fields = Object.fromEntries(parameters);
  const linkWith = (changes: Fields): string => {
    const merged: Fields = { ...fields, before: undefined, ...changes };
    const given = Object.entries(merged).filter((pair): pair is [string, string] => Boolean(pair[1]));
    return `?${new URLSearchParams(given).toString()}`;
  };
  return { fields, linkWith };
}
