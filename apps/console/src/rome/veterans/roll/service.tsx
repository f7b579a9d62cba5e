import { counted } from '@annales/engine';
import { type Content, yearOf } from '@annales/rome';
import { type ServiceEntry, serviceRecordOf } from '@annales/rome/veterans';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Note } from '../../../frame/section';
import { unbroken } from '../../wording';
import styles from './roll.module.css';

interface ServiceProps {
  readonly content: Content;
  readonly book: readonly ServiceEntry[];
  /** His number in the squad. */
  readonly soldier: number;
  readonly pathOf: (battle: number) => string;
}

export function Service({ content, book, soldier, pathOf }: ServiceProps): ReactElement {
  const { battles, hits, felled, lines } = serviceRecordOf(content, book, soldier);
  return (
    <>
      <ol aria-label="Service record" className={styles.record}>
        {lines.map(({ version, turn, battle, sentence }) => (
          <li key={version}>
            <span>{unbroken(yearOf(turn))}</span>{' '}
            <span>{battle === null ? sentence : <Link to={pathOf(battle)}>{sentence}</Link>}</span>
          </li>
        ))}
      </ol>
      <Note>
        {battles === 0
          ? 'He has yet to see battle.'
          : `${counted(battles, 'battle')}, ${counted(hits, 'blow')} landed, ${counted(felled, 'foe')} felled.`}
      </Note>
    </>
  );
}
