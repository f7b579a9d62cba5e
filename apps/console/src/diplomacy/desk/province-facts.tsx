import { type PhaseResults, provinceOf, type Result, type Situation } from '@annales/diplomacy';
import type { ReactElement } from 'react';
import { describeContents } from '../map';
import { PhaseReport } from '../results/phase-report';

const TERRAINS = { land: 'Inland', coast: 'Coastal', sea: 'Open sea' };

export function provinceInWords(situation: Situation, province: string): string {
  const area = situation.geography.area(province);
  const owner = situation.position.centres[area.id];
  const [unit, dislodged] = [situation.unitIn(area), situation.dislodgedFrom(area)];
  const contents = describeContents(situation.board, {
    centre: area.centre && { owner },
    unit,
    dislodged,
  });
  return `${[TERRAINS[area.terrain], ...contents].join(', ')}.`;
}

function touches({ order }: Result, province: string): boolean {
  const goal = order.type === 'move' || order.type === 'retreat' ? order.to : order.at;
  return provinceOf(order.at) === province || provinceOf(goal) === province;
}

interface ProvinceResultsProps {
  readonly situation: Situation;
  readonly recent: readonly PhaseResults[];
  readonly province: string;
  readonly reader?: string;
}

/** What lately set out from a province, or for it. */
export function ProvinceResults({ situation, recent, province, reader }: ProvinceResultsProps): ReactElement {
  return (
    <>
      {recent.map((phase) => (
        <PhaseReport
          key={phase.phase}
          board={situation.board}
          phase={phase}
          reader={reader}
          only={(result) => touches(result, province)}
        />
      ))}
    </>
  );
}
