import { counted } from '@annales/engine';
import { boutHeading, type DuelAccount, isFit, roundHeading, tellDuel } from '@annales/rome/veterans';
import { type ReactElement, useMemo } from 'react';
import type { BattleRecord } from '../../record';
import { duellistsOf, tellCasualties } from '../casualties';
import { DuelWorking } from './duel-working';
import { Fold, type Reader } from './fold';
import type { SiftedBout, SiftedDuel, SiftedRound } from './sift';
import type { Trail } from './trail';
import styles from './working.module.css';

interface Reading {
  readonly record: BattleRecord;
  readonly reader: Reader;
}

function gistOf(sifted: readonly SiftedDuel[], noun: string): string {
  const duellists = duellistsOf(sifted.map(({ duel }) => duel));
  return `${counted(sifted.length, noun)}: ${tellCasualties(duellists)}.`;
}

export function RoundList({
  rounds,
  ...reading
}: Reading & { readonly rounds: readonly SiftedRound[] }): ReactElement {
  return (
    <ol aria-label="Rounds">
      {rounds.map((sifted) => (
        <Round key={sifted.round.round} {...sifted} {...reading} />
      ))}
    </ol>
  );
}

function Round({ round, bouts, record, reader }: Reading & SiftedRound): ReactElement {
  const heading = roundHeading(round);
  const gist = useMemo(
    () =>
      gistOf(
        bouts.flatMap(({ duels }) => duels),
        'duel',
      ),
    [bouts],
  );
  const place = [round.round];
  return (
    <Fold
      place={place}
      reader={reader}
      className={styles.round}
      summary={<Entry heading={heading} gist={gist} />}
    >
      {() => (
        <ol aria-label={heading} className={styles.within}>
          {bouts.map((sifted) => (
            <Bout key={sifted.number} {...sifted} within={place} record={record} reader={reader} />
          ))}
        </ol>
      )}
    </Fold>
  );
}

interface Nested extends Reading {
  readonly within: Trail;
}

function Bout({ number, bout, duels, within, record, reader }: Nested & SiftedBout): ReactElement {
  const heading = boutHeading(bout, record.labelOf);
  const endings = bout.eliminated.map((id) => `${record.labelOf(id)} have nobody fit left.`);
  const gist = [gistOf(duels, bout.kind === 'volley' ? 'shot' : 'duel'), ...endings].join(' ');
  const place = [...within, number];
  return (
    <Fold place={place} reader={reader} summary={<Entry heading={heading} gist={gist} />}>
      {() => (
        <ol aria-label={heading} className={styles.within}>
          {duels.map((sifted) => (
            <Duel key={sifted.number} {...sifted} within={place} record={record} reader={reader} />
          ))}
        </ol>
      )}
    </Fold>
  );
}

function isGrave({ striker, target }: DuelAccount): boolean {
  return !isFit(striker.after) || !isFit(target.after);
}

function Duel({ number, duel, within, record, reader }: Nested & SiftedDuel): ReactElement {
  const { sentence } = tellDuel(record.battle, duel);
  const summary = <span className={isGrave(duel) ? styles.grave : undefined}>{sentence}</span>;
  return (
    <Fold place={[...within, number]} reader={reader} className={styles.duel} summary={summary}>
      {() => <DuelWorking record={record} duel={duel} />}
    </Fold>
  );
}

function Entry({ heading, gist }: { readonly heading: string; readonly gist: string }): ReactElement {
  return (
    <span className={styles.entry}>
      <b>{heading}</b> <span className={styles.gist}>{gist}</span>
    </span>
  );
}
