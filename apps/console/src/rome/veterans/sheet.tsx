import type { ReactElement } from 'react';
import { battlePath } from '../battle/routes';
import { useTable } from '../campaign/table';
import { ResearchDialog } from './research/research-dialog';
import { RollDialog } from './roll/roll-dialog';
import { readSheetName, squadSheet } from './sheet-names';

export function Sheet({ name }: { readonly name: string }): ReactElement | null {
  const { game, campaign, privy, telling, place } = useTable();
  const sheet = readSheetName(name);
  if (!sheet) return null;
  if (sheet.kind !== 'squad') return privy ? <ResearchDialog sheet={sheet} /> : null;
  return (
    <RollDialog
      campaign={campaign}
      unit={sheet.unit}
      archive={{
        gameId: game.id,
        version: telling.scene.version,
        pathOf: (battle) => battlePath(game.id, battle),
      }}
      opened={sheet.soldier}
      onOpen={(soldier) => place.openSheet(squadSheet(sheet.unit, soldier))}
      onClose={() => place.openSheet(undefined)}
    />
  );
}
