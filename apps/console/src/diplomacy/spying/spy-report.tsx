import { yearName } from '@annales/diplomacy';
import type { Excerpt, Spying, SpyReports } from '@annales/diplomacy/extras';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Note, Section } from '../../frame/section';
import { Loaded } from '../../frame/states';
import { api } from '../../session/api';
import { Emblem } from '../map';
import type { Table } from '../play/table';
import styles from './spying.module.css';
import { pairInWords } from './words';

export function SpyReport({
  table,
  spying,
}: {
  readonly table: Table;
  readonly spying: Spying;
}): ReactElement {
  const { game, view } = table;
  const { power, on, year, foundOut } = spying;
  const query = useQuery({
    // One request serves every report, and a new spying calls for another.
    queryKey: ['spy-reports', game.id, view.spyings?.length],
    queryFn: () => api.read<SpyReports>(game.id, 'spy-reports'),
    gcTime: 0,
  });
  return (
    <Section title={`Report of ${yearName(year, view.board)}`} level={2}>
      <p role="status">
        On {pairInWords(view.board, on)}.{' '}
        {foundOut ? <strong className={styles.caught}>Your spy was found out.</strong> : 'Nobody noticed.'}
      </p>
      <Loaded query={query} label="Breaking the cipher…">
        {({ reports }) => {
          const report = reports.find((filed) => filed.power === power && filed.year === year);
          if (!report)
            return <Note>Only the player who sent the spy can read it, in the game where it was sent.</Note>;
          if (report.excerpts.length === 0) return <Note>There was nothing to overhear.</Note>;
          return report.excerpts.map((excerpt, index) => (
            <Quote key={index} table={table} excerpt={excerpt} />
          ));
        }}
      </Loaded>
    </Section>
  );
}

function Quote({ table, excerpt }: { readonly table: Table; readonly excerpt: Excerpt }): ReactElement {
  const { power, text, clipped } = excerpt;
  return (
    <figure className={styles.excerpt}>
      <figcaption>
        <Emblem side={power} size={20} /> {table.desk.situation.geography.power(power).name}
      </figcaption>
      <blockquote dir="auto">{clipped ? `${text}…` : text}</blockquote>
    </figure>
  );
}
