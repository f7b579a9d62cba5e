import { centreCount, unitCount } from '@annales/diplomacy';
import { counted, listed } from '@annales/engine';
import type { ReactElement } from 'react';
import { Meter } from '../../frame/meter';
import rows from '../../frame/rows.module.css';
import { Note, Section } from '../../frame/section';
import { OwnSeatButton } from '../../online/seats/own-seat-button';
import { PresenceMark } from '../../online/seats/presence-mark';
import { holderOf } from '../../online/wording';
import { Emblem, namesIn } from '../map';
import { DrawButton } from './draw-button';
import { whyNoDraw } from './draw-words';
import styles from './play.module.css';
import { standingOf } from './standing';
import type { Table } from './table';

export function PowersLeaf({ table }: { readonly table: Table }): ReactElement {
  const { game, view, power } = table;
  const { centresToWin, powers } = view.board;
  const ranked = powers.toSorted((one, other) => centreCount(view, other.id) - centreCount(view, one.id));
  const own = game.seats.find(({ side }) => side === power);
  return (
    <>
      <Section title="Supply centres" level={2} aside={`${centresToWin} to win`}>
        <ul>
          {ranked.map(({ id, name }) => {
            const seat = game.seats.find(({ side }) => side === id);
            return (
              <li key={id} className={rows.row}>
                <Emblem side={id} size={30} />
                <div className={rows.words}>
                  <span>
                    <strong>{name}</strong> · {seat?.mine ? 'you' : seat ? holderOf(seat) : 'nobody'}{' '}
                    {seat && <PresenceMark seat={seat} />}
                  </span>
                  <small>
                    {counted(unitCount(view, id), 'unit')} · {standingOf(table, id).words}
                  </small>
                </div>
                <div className={styles.centres}>
                  {counted(centreCount(view, id), 'centre')}
                  <Meter share={centreCount(view, id) / centresToWin} />
                </div>
              </li>
            );
          })}
        </ul>
      </Section>
      {!view.outcome && (
        <Section title="Ending the game" level={2}>
          <Note>
            It is drawn when every power in play agrees. Votes lapse when a centre changes hands.{' '}
            {view.drawVotes.length > 0 && (
              <strong role="status">
                For a draw: {listed(view.drawVotes.map(namesIn(view.board)))}. {whyNoDraw(view, game.seats)}
              </strong>
            )}
          </Note>
          <div className={rows.buttons}>
            {own && <OwnSeatButton seat={own} />}
            <DrawButton table={table} />
          </div>
        </Section>
      )}
    </>
  );
}
