import { createContext, type ReactElement, use } from 'react';

/** News that goes before the page's own name. */
export const TabNews = createContext<string | undefined>(undefined);

export function TabTitle({ children }: { readonly children?: string }): ReactElement {
  return <title>{[use(TabNews), children, 'Annales'].filter(Boolean).join(' · ')}</title>;
}
