import { colourName } from '@annales/territorium';
import type { Happening } from '../../../inspector/passage';
import { unitCount } from '../../phrases';
import type { Ending } from '../record';
import { type Clash, lossesWorking, numberWorking, priceWorking } from '../workings';

/** A round in three steps: each side's number, and what came of them. */
export function happeningsOf(clash: Clash, ending: Ending | undefined): Happening[] {
  const { before, round } = clash;
  const doing = round.choice === 'attack' ? 'attacked' : 'tried to retreat';
  return [
    {
      sentence: `${colourName(before.invader)} ${doing} with ${unitCount(before.invaders)}.`,
      working: numberWorking(clash, 'invader'),
    },
    {
      sentence: `${colourName(before.defender)} stood with ${unitCount(before.defenders)}.`,
      working: numberWorking(clash, 'defender'),
    },
    upshotOf(clash, ending),
  ];
}

function upshotOf(clash: Clash, ending: Ending | undefined): Happening {
  const { rules, before, round } = clash;
  const isWon = round.winner === 'invader';
  if (isWon && round.choice === 'retreat' && ending) {
    const sentence = `${colourName(before.invader)} got away with ${unitCount(ending.survivors)}.`;
    return { sentence, working: priceWorking(rules, ending) };
  }
  const [loser, left] = isWon ? [before.defender, round.defenders] : [before.invader, round.invaders];
  const why = round.attack.number === round.defence.number ? 'lost the tie' : 'lost the round';
  const sentence = `${colourName(loser)} ${why} and ${unitCount(round.losses)}, leaving ${left || 'none'}.`;
  return { sentence, working: lossesWorking(clash), grave: left === 0 };
}
