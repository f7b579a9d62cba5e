import { capitalised } from '@annales/engine';
import { standingOf } from '@annales/rome';
import { Tabs } from 'radix-ui';
import { lazy, type ReactElement, Suspense } from 'react';
import { Dialog } from '../../frame/dialog';
import { Note, Section } from '../../frame/section';
import { Loading } from '../../frame/states';
import { BattleList } from '../battle';
import { useTable } from '../campaign/table';
import { LEDGER_TABS, type LedgerTab } from '../campaign/use-place';
import { Chronicle } from '../chronicle/chronicle';
import { GoalTree } from '../goal/goal-tree';
import { Standings } from '../goal/standings';
import styles from './ledger.module.css';
import { ProvinceLedger } from './province-ledger';

const Treasuries = lazy(async () => ({ default: (await import('./treasuries')).Treasuries }));

export function Ledger({ tab }: { readonly tab: LedgerTab }): ReactElement {
  const { game, campaign, kit, place } = useTable();
  const pages: Record<LedgerTab, ReactElement | undefined> = {
    provinces: <ProvinceLedger />,
    army: kit.ArmyPage && <kit.ArmyPage />,
    treasury: <Treasuries />,
    goal: <GoalPage />,
    battles: <BattleList gameId={game.id} fought={campaign.battlesFought} />,
    chronicle: <Chronicle />,
  };
  const tabs = LEDGER_TABS.filter((name) => pages[name]);
  return (
    <Dialog title="Ledger" size="medium" onClose={() => place.openLedger(undefined)}>
      <Tabs.Root
        className={styles.ledger}
        value={pages[tab] ? tab : tabs[0]}
        onValueChange={(name) => place.openLedger(name as LedgerTab)}
      >
        <Tabs.List className={styles.tabs} aria-label="Pages of the ledger">
          {tabs.map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {capitalised(name)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {tabs.map((name) => (
          <Tabs.Content key={name} value={name} className={styles.page}>
            <Suspense fallback={<Loading label="Turning the pages…" />}>{pages[name]}</Suspense>
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}

function GoalPage(): ReactElement {
  const { campaign, faction } = useTable();
  return (
    <>
      <Section title="To win">
        {campaign.playingOn && <Note>This goal has been met. The campaign now goes on without one.</Note>}
        <GoalTree goal={campaign.goal} standing={standingOf(campaign, faction)} />
      </Section>
      <Section title="The race">
        <Standings campaign={campaign} />
      </Section>
    </>
  );
}
