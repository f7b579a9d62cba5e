import type { Campaign } from '@annales/rome';
import { useSearchParams } from 'react-router';

export const LEDGER_TABS = ['provinces', 'army', 'treasury', 'goal', 'battles', 'chronicle'] as const;
export type LedgerTab = (typeof LEDGER_TABS)[number];

/** What the player has open. It lives in the URL, so that reload and Back keep it. */
export interface Place {
  readonly province?: string;
  readonly ledger?: LedgerTab;
  /** A past battle that the player has chosen to watch. */
  readonly battle?: number;
  /** Names one of the resolver's own dialogs, which may lie over the ledger. */
  readonly sheet?: string;
  /** Also closes the ledger. */
  readonly select: (province: string | undefined) => void;
  readonly openLedger: (tab: LedgerTab | undefined) => void;
  readonly openSheet: (sheet: string | undefined) => void;
  readonly watch: (battle: number | undefined) => void;
}

export function usePlace(campaign: Campaign): Place {
  const [search, setSearch] = useSearchParams();
  const province = Object.keys(campaign.provinces).find((id) => id === search.get('province'));
  const ledger = LEDGER_TABS.find((tab) => tab === search.get('ledger'));
  const asked = Number(search.get('battle'));
  const battle = Number.isInteger(asked) && asked > 0 ? asked : undefined;
  const sheet = search.get('sheet') ?? undefined;

  function go(to: Pick<Place, 'province' | 'ledger' | 'battle' | 'sheet'>): void {
    if (to.province === province && to.ledger === ledger && to.battle === battle && to.sheet === sheet)
      return;
    const next = {
      ...(to.province && { province: to.province }),
      ...(to.ledger && { ledger: to.ledger }),
      ...(to.battle && { battle: String(to.battle) }),
      ...(to.sheet && { sheet: to.sheet }),
    };
    // Going from tab to tab is no step of its own: Back closes the ledger, or the sheet.
    const turnsPage = sheet || to.sheet ? sheet && to.sheet : ledger && to.ledger;
    setSearch(next, { replace: Boolean(turnsPage), flushSync: true });
  }

  return {
    province,
    ledger,
    battle,
    sheet,
    openSheet: (name) => go({ province, ledger, sheet: name }),
    watch: (chosen) => go({ province, battle: chosen }),
    select: (chosen) => go({ province: chosen }),
    openLedger: (tab) => go({ province, ledger: tab }),
  };
}
