import { openAdvances, veteransContentOf } from '@annales/rome/veterans';
import { Tabs } from 'radix-ui';
import type { ReactElement } from 'react';
import { Dialog } from '../../../frame/dialog';
import { useTable } from '../../campaign/table';
import ledger from '../../ledger/ledger.module.css';
import { researchSheet, RIVALS_SHEET, type SheetName } from '../sheet-names';
import { AdvanceDetails } from './advance-details';
import { studyOf } from './progress';
import styles from './research.module.css';
import { RivalAdvances } from './rival-advances';
import { Tree } from './tree';

export function ResearchDialog({ sheet }: { sheet: Exclude<SheetName, { kind: 'squad' }> }): ReactElement {
  const { place } = useTable();
  return (
    <Dialog title="Research" size="wide" onClose={() => place.openSheet(undefined)}>
      <Tabs.Root className={styles.research} value={sheet.kind} onValueChange={place.openSheet}>
        <Tabs.List className={ledger.tabs} aria-label="Whose advances">
          <Tabs.Trigger value={researchSheet()}>Your advances</Tabs.Trigger>
          <Tabs.Trigger value={RIVALS_SHEET}>Your rivals’</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value={researchSheet()} className={styles.own} tabIndex={-1}>
          {sheet.kind === 'research' && <OwnAdvances asked={sheet.advance} />}
        </Tabs.Content>
        <Tabs.Content value={RIVALS_SHEET} className={ledger.page}>
          <RivalAdvances />
        </Tabs.Content>
      </Tabs.Root>
    </Dialog>
  );
}

function OwnAdvances({ asked }: { readonly asked?: string }): ReactElement | null {
  const { campaign, faction, place } = useTable();
  const tree = veteransContentOf(campaign.content).advances;
  const chosen =
    tree.find(({ id }) => id === asked) ??
    studyOf(campaign, faction)?.advance ??
    openAdvances(campaign, faction)[0] ??
    tree[0];
  if (!chosen) return null;
  return (
    <>
      <div className={styles.picture}>
        <Tree chosen={chosen.id} onChoose={(advance) => place.openSheet(researchSheet(advance))} />
      </div>
      <AdvanceDetails advance={chosen} />
    </>
  );
}
