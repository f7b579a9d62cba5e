import { Geography, modifiersOf, type WarView } from '@annales/territorium';
import type { MouseEvent, ReactElement } from 'react';
import { Button, ButtonLink } from '../../../frame/button';
import { Army, ROLES } from '../army';
import { battleAfter, type BattleRecord, strengthLeft } from '../record';
import { Verdict } from '../verdict';
import { tellRound } from '../wording';
import { Choices, type Orders } from './choices';
import styles from './phase.module.css';
import { ScorePlate } from './score-plate';
import { useUnfolding } from './use-unfolding';

const SCORES = { invader: 'attack', defender: 'defence' } as const;
const HOW_IT_GOES = 'Each side rolls from 0 to 99. The higher number wins, and the defender wins a tie.';

interface BattleScreenProps {
  readonly war: WarView;
  readonly record: BattleRecord;
  readonly orders: Orders;
  readonly inspectorPath: string;
  readonly onClose: () => void;
}

export function BattleScreen({
  war,
  record,
  orders,
  inspectorPath,
  onClose,
}: BattleScreenProps): ReactElement {
  const geography = Geography.of(war.map);
  const { shown, isPlaying, skip } = useUnfolding(record.rounds.length);
  const round = record.rounds[shown - 1]?.data;
  const armies = battleAfter(record, shown);
  const ending = isPlaying ? undefined : record.ending;
  const opening = modifiersOf(war.rules, record.battle, 'attack');

  const leave = (click: MouseEvent): void => {
    // The second half of a double click on an order lands on whatever has taken its place.
    if (click.detail > 1) click.preventDefault();
    else onClose();
  };

  return (
    <div className={styles.screen}>
      <div className={styles.armies}>
        {ROLES.map((part) => (
          <Army
            key={part}
            geography={geography}
            battle={record.battle}
            left={ending ? strengthLeft(record) : armies}
            part={part}
          >
            <ScorePlate
              key={shown}
              side={armies[part]}
              score={round?.[SCORES[part]] ?? { modifiers: opening[SCORES[part]] }}
              won={round?.winner === part}
            />
          </Army>
        ))}
      </div>
      <p role="status" aria-busy={isPlaying} className={styles.telling}>
        {round ? `Round ${shown}. ${tellRound(round)}` : HOW_IT_GOES}
      </p>
      <div className={styles.foot}>
        {isPlaying && (
          <Button once autoFocus onClick={skip}>
            Skip
          </Button>
        )}
        {!isPlaying && !ending && <Choices rules={war.rules} armies={armies} {...orders} />}
        {ending && (
          <>
            <div role="status">
              <Verdict ending={ending} geography={geography} />
            </div>
            <div className={styles.ways}>
              <ButtonLink to={inspectorPath} onClick={leave}>
                Inspect
              </ButtonLink>
              <Button once autoFocus variant="primary" onClick={onClose}>
                Continue
              </Button>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
