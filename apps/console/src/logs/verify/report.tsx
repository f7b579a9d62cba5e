import type { ReactElement } from 'react';
import broken from '~icons/game-icons/breaking-chain';
import seal from '~icons/game-icons/wax-seal';
import { Icon } from '../../frame/icon';
import { Note } from '../../frame/section';
import { Refusal } from '../../frame/states';
import styles from '../logs.module.css';
import { Progress } from '../progress';
import type { Findings } from './messages';
import type { Verification } from './use-verification';
import { wordsFor } from './wording';

interface VerificationReportProps {
  readonly verification: Verification;
  readonly fileName?: string;
}

export function VerificationReport({ verification, fileName }: VerificationReportProps): ReactElement {
  const { running, share, findings, error } = verification;
  return (
    <div>
      {running && (
        <Progress label={share === undefined ? 'Fetching the log…' : 'Playing it again…'} share={share} />
      )}
      <div role="status">{findings && <Report findings={findings} fileName={fileName} />}</div>
      <Refusal>{error?.message}</Refusal>
    </div>
  );
}

function Report({ findings, fileName }: { findings: Findings; fileName?: string }): ReactElement {
  const { verdict, hash } = findings;
  const { title, account } = wordsFor(findings);
  return (
    <div className={styles.report} data-checked={verdict.ok && verdict.checked}>
      <Icon svg={verdict.ok ? seal : broken} />
      <h3>{title}</h3>
      {fileName && <bdi className={styles.file}>{fileName}</bdi>}
      <p>{account}</p>
      {verdict.ok && (
        <Note>
          Any true copy has the same hash at that event: <code>{hash}</code>
        </Note>
      )}
    </div>
  );
}
