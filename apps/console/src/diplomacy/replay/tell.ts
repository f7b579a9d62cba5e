import {
  capturesBetween,
  type DiplomacyEvent,
  type DiplomacyView,
  phaseName,
  type Result,
  Situation,
  yearOf,
} from '@annales/diplomacy';
import { POWER_UP_NAMES, powerUpInWords } from '@annales/diplomacy/extras';
import { listed, type RevealedEvent } from '@annales/engine';
import { sidesOutOfTime } from '../../play/out-of-time';
import type { Telling } from '../../replay/kit';
import { namesIn } from '../map/powers';
import { orderInWords } from '../ordering/order-words';
import { powerUpSentences } from '../power-ups/sentences';
import { capturesInWords } from '../results/captures';
import { summaryOf } from '../results/summary';
import { spyingInWords } from '../spying/words';

export function tell(events: readonly RevealedEvent[], anyView: unknown): Telling[] {
  const view = anyView as DiplomacyView;
  const tellings: Telling[] = [];
  let { position } = view;
  for (const event of events) {
    const own = event as RevealedEvent<DiplomacyEvent>;
    if (own.type === 'GameStarted') position = own.data.position;
    const late = sidesOutOfTime(event).map(namesIn(view.board));
    const sentence =
      late.length > 0
        ? `Time ran out for ${listed(late)}.`
        : sentenceOf(own, new Situation(view.board, position));
    const turn = yearOf(position.phase) - view.board.firstYear + 1;
    const isBattle = own.type === 'PhaseAdjudicated' && own.data.results.some(({ dislodged }) => dislodged);
    const side = 'power' in own.data ? own.data.power : undefined;
    if (sentence) tellings.push({ event, sentence, turn, side, mark: isBattle ? 'battle' : undefined });
    if (own.type === 'PhaseAdjudicated') position = own.data.next;
  }
  return tellings;
}

function sentenceOf({ type, data }: DiplomacyEvent, situation: Situation): string | undefined {
  const powerName = namesIn(situation.board);
  switch (type) {
    case 'GameStarted':
      return `The game opened in ${phaseName(data.position.phase, situation.board)}.`;
    case 'OrdersGiven':
      return `${powerName(data.power)} ordered: ${data.orders.map((order) => orderInWords(situation, data.power, order)).join('; ')}.`;
    case 'OrdersWithdrawn':
      return `${powerName(data.power)} withdrew its orders in ${listed(data.provinces.map((id) => situation.geography.nameOf(id)))}.`;
    case 'PowerUpPlayed':
      return `${situation.geography.power(data.power).name} played: ${powerUpInWords(situation.board, data.powerUp)}.`;
    case 'PowerUpWithdrawn':
      return `${situation.geography.power(data.power).name} withdrew its ${POWER_UP_NAMES[data.kind].toLowerCase()}.`;
    case 'Spied':
      return spyingInWords(situation.board, data);
    case 'DrawVoted':
      return `${powerName(data.power)} ${data.accept ? 'voted' : 'withdrew its vote'} for a draw.`;
    case 'DisorderBegan':
      return `${powerName(data.power)} ${data.cause === 'left' ? 'left the game' : 'missed the deadline'}, and fell into civil disorder.`;
    case 'DisorderEnded':
      return `${powerName(data.power)} rejoined the game.`;
    case 'PhaseAdjudicated':
      return [
        `${phaseName(data.phase, situation.board)}: ${summaryOf(data)}`,
        ...defeats(situation, data.results),
        ...capturesInWords(situation.board, capturesBetween(situation.board, situation.position, data.next)),
        ...powerUpSentences(situation.board, data),
      ].join(' ');
    case 'GameEnded':
      if (data.how === 'abandoned') return 'The game was abandoned.';
      if (data.how === 'award')
        return `${listed(data.winners.map(powerName))} won the game, by the rules of the tournament.`;
      return `${listed(data.winners.map(powerName))} ${data.winners.length === 1 ? 'won the game' : 'agreed to a draw'}.`;
    case 'PlayResumed':
      return 'Play went on after the end.';
    default:
      return undefined;
  }
}

function defeats({ board, geography }: Situation, results: readonly Result[]): string[] {
  const powerName = namesIn(board);
  return results.flatMap(({ unit, dislodged }) =>
    dislodged
      ? [
          `${powerName(dislodged.with.power)} drove ${powerName(unit.power)} from ${geography.area(unit.at).name}.`,
        ]
      : [],
  );
}
