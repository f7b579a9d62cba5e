import type { Geography } from '@annales/territorium';
import type { ReactElement } from 'react';
import { Proclamation } from '../../inspector/proclamation';
import { ColourEmblem } from '../map';
import type { Ending } from './record';
import { tellVerdict } from './wording';

interface VerdictProps {
  readonly ending: Ending;
  readonly geography: Geography;
}

export function Verdict({ ending, geography }: VerdictProps): ReactElement {
  const { title, consequence } = tellVerdict(ending, geography);
  const victor = { conquered: ending.invader, repelled: ending.defender, retreated: undefined }[
    ending.result
  ];
  return (
    <Proclamation victor={victor && <ColourEmblem side={victor} size={28} />} title={title}>
      {consequence}
    </Proclamation>
  );
}
