import { usePlace } from '../../replay/place';

export interface Vantage {
  /** Without one, the battle plays from its start. */
  readonly round?: number;
  readonly soldier?: number;
  /** Null lets the soldier go. */
  readonly set: (change: { readonly round?: number; readonly soldier?: number | null }) => void;
}

/** Kept in the URL, so that a link, reload and Back all find the same moment. */
export function useVantage(): Vantage {
  const place = usePlace();
  return {
    round: wholeNumber(place.get('round')),
    soldier: wholeNumber(place.get('soldier')),
    set({ round, soldier }) {
      if (round !== undefined) place.set({ round: String(round) });
      if (soldier !== undefined) place.set({ soldier: String(soldier ?? '') });
    },
  };
}

function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\d+$/.test(text) ? Number(text) : undefined;
}
