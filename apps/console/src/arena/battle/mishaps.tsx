import { type Remark, type Team, TEAMS, type ViolationCount } from '@annales/arena';
import { type ReactElement, useMemo } from 'react';
import { Button, ButtonLink } from '../../frame/button';
import { Section } from '../../frame/section';
import type { Vantage } from '../field';
import { TEAM_LOOKS } from '../field/looks';
import { Shield } from '../field/shield';
import { linePath } from '../paths';
import styles from './battle.module.css';
import { distinctErrors, tellViolation } from './faults';

interface MishapsProps {
  readonly violations: readonly ViolationCount[];
  readonly remarks: readonly Remark[];
  /** Those whose code is in the editor now. */
  readonly ownTeams: readonly Team[];
  readonly onShow?: Vantage['set'];
}

/** Broken rules and thrown errors. Nothing, if there were none. */
export function Mishaps({ violations, remarks, ownTeams, onShow }: MishapsProps): ReactElement | null {
  const errors = useMemo(() => distinctErrors(remarks, TEAMS), [remarks]);
  if (violations.length === 0 && errors.length === 0) return null;
  return (
    <Section title="What went wrong" level={2}>
      <ul className={styles.mishaps}>
        {violations.map((violation) => (
          <li key={violation.team + violation.rule} className={styles.violation}>
            <Shield team={violation.team} size={20} />
            {tellViolation(violation)}
          </li>
        ))}
        {errors.map(({ team, line, text, round, soldier }, place) => (
          <li key={place} className={styles.error}>
            <strong>
              {TEAM_LOOKS[team].name}
              {line !== null && `, line ${line}`}
            </strong>
            <bdi>{text}</bdi>
            <span className={styles.leads}>
              {line !== null && ownTeams.includes(team) && (
                <ButtonLink size="small" to={linePath(line)}>
                  Go to line {line}
                </ButtonLink>
              )}
              {onShow && (
                <Button size="small" onClick={() => onShow({ round, soldier })}>
                  Show the soldier
                </Button>
              )}
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
