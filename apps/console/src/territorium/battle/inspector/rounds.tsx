import type { Rules } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Passage } from '../../../inspector/passage';
import { RawEvents } from '../../../inspector/raw-events';
import { useBookmark } from '../../../inspector/use-bookmark';
import type { LoggedEvent } from '../../chronicle/use-war-log';
import { battleAfter, type BattleRecord } from '../record';
import { tellRound } from '../wording';
import { happeningsOf } from './happenings';

export function placeOf({ version }: LoggedEvent): string {
  return `version ${version}`;
}

export function Rounds({
  rules,
  record,
}: {
  readonly rules: Rules;
  readonly record: BattleRecord;
}): ReactElement {
  const bookmark = useBookmark<'round'>();
  return (
    <ol aria-label="Rounds">
      {record.rounds.map((event, place) => (
        <Passage
          key={event.version}
          number={place + 1}
          heading={`Round ${place + 1}: ${event.data.choice}`}
          gist={tellRound(event.data)}
          happenings={happeningsOf(
            { rules, before: battleAfter(record, place), round: event.data },
            record.ending,
          )}
          mark={bookmark.get('round')}
          onMark={(round) => bookmark.set({ round })}
        >
          <RawEvents events={[event]} placeOf={placeOf} />
        </Passage>
      ))}
    </ol>
  );
}
