import { FOUND_OUT_ONE_IN, isKnownTo } from '@annales/diplomacy/extras';
import type { ReactElement } from 'react';
import rows from '../../frame/rows.module.css';
import { Note, Section } from '../../frame/section';
import type { Table } from '../play/table';
import { SendSpy } from './send-spy';
import { SpyReport } from './spy-report';
import { spyingInWords } from './words';

/** In a hot seat, it shows only what the power in hand knows, until the game is over. */
export function SpiesLeaf({ table }: { readonly table: Table }): ReactElement {
  const { view, power } = table;
  const spyings = (view.spyings ?? []).toReversed();
  const others = spyings.filter(
    (spying) => spying.power !== power && (view.outcome !== null || isKnownTo(spying, power ? [power] : [])),
  );
  return (
    <>
      <Section title="Spying" level={2}>
        <Note>
          Once a year, a power may overhear a few lines of the private chat of two rivals. One spy in{' '}
          {FOUND_OUT_ONE_IN} is found out, and then both of them are told.
        </Note>
        {power !== undefined && !view.outcome && <SendSpy key={power} table={table} power={power} />}
      </Section>
      {spyings
        .filter((spying) => spying.power === power)
        .map((spying) => (
          <SpyReport key={spying.year} table={table} spying={spying} />
        ))}
      {others.length > 0 && (
        <Section title="Other powers’ spies" level={2}>
          <ul>
            {others.map((spying) => (
              <li key={`${spying.power} ${spying.year}`} className={rows.row}>
                {spyingInWords(view.board, spying)}
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
