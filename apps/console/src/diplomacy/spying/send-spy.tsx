import { activePowers } from '@annales/diplomacy';
import { whyNoSpying } from '@annales/diplomacy/extras';
import { type ReactElement, useState } from 'react';
import { Button } from '../../frame/button';
import { ChoiceField } from '../../frame/field';
import { Note } from '../../frame/section';
import { Refusal } from '../../frame/states';
import type { Table } from '../play/table';
import styles from './spying.module.css';

export function SendSpy({ table, power }: { readonly table: Table; readonly power: string }): ReactElement {
  const { game, view, desk, commands } = table;
  const [chosen, choose] = useState<readonly string[]>([]);
  const rivals = game.seats
    .filter(({ kind, mine }) => kind === 'human' && !mine)
    .map(({ side }) => ({ value: side, label: desk.situation.geography.power(side).name }));
  const first = rivals.find(({ value }) => value === chosen[0]) ?? rivals[0];
  const rest = rivals.filter((rival) => rival !== first);
  const second = rest.find(({ value }) => value === chosen[1]) ?? rest[0];

  const refusal = whyNoSpying(view, power);
  if (refusal) return <Note>{refusal.detail}</Note>;
  if (!activePowers(view).includes(power)) return <Note>Only a power that is in play can spy.</Note>;
  if (!first || !second)
    return <Note>No two rivals are played by people, so there is nothing to overhear.</Note>;
  const on = [first.value, second.value];
  return (
    <div className={styles.form}>
      <ChoiceField
        label="Spy on"
        choices={rivals}
        value={first.value}
        onChange={(side) => choose(on.with(0, side))}
      />
      <ChoiceField
        label="Talking to"
        choices={rest}
        value={second.value}
        onChange={(side) => choose(on.with(1, side))}
      />
      <Refusal>{commands.refusalOf('Spy')}</Refusal>
      <Button
        once
        variant="primary"
        disabled={commands.busy}
        onClick={() => commands.give({ type: 'Spy', data: { on } })}
      >
        Send this year’s spy
      </Button>
    </div>
  );
}
