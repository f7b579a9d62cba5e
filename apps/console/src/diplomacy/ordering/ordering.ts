import type { Order } from '@annales/diplomacy';
import { type PowerUp, powerUpInWords } from '@annales/diplomacy/extras';
import type { Desk } from '../desk/desk';
import type { Attention } from '../desk/use-attention';
import { marchQuestionOf, powerUpDraftIn } from '../power-ups/choices';
import { whyNotBeside } from './allowance';
import { type Choice, type Draft, draftIn, type Question, questionOf } from './draft';
import { orderInWords } from './order-words';

/** The steps by which taps become an order. */
export interface Ordering {
  readonly question?: Question;
  /** The provinces that answer the question. */
  readonly targets: readonly string[];
  readonly begin: (province: string) => void;
  readonly choose: (choice: Choice) => void;
  readonly tap: (province: string | undefined) => void;
  readonly cancel: () => void;
}

export function orderingAt(
  desk: Desk,
  draft: Draft | undefined,
  attend: (next: Attention) => void,
): Ordering {
  const { situation, powers } = desk;
  const question = draft?.isMarch ? marchQuestionOf(desk, draft) : draft && questionOf(situation, draft);
  const choices = question?.choices ?? [];
  const cancel = (): void => attend({});

  function begin(province: string): void {
    const begun = draftIn(situation, powers, province) ?? powerUpDraftIn(desk, province);
    attend(begun ? { draft: begun } : { province });
  }

  function give(power: string, order: Order): void {
    const refusal = whyNotBeside(situation, desk.orders, power, [order]);
    if (refusal === undefined) desk.give({ [power]: [order] });
    attend(refusal === undefined ? { done: `${orderInWords(situation, power, order)}.` } : { refusal });
  }

  function play(powerUp: PowerUp): void {
    desk.hand?.play(powerUp);
    attend({ done: `${powerUpInWords(situation.board, powerUp)}.` });
  }

  function choose(choice: Choice): void {
    if ('draft' in choice) attend({ draft: choice.draft });
    else if ('powerUp' in choice) play(choice.powerUp);
    else if (draft) give(draft.power, choice.order);
  }

  function tap(province: string | undefined): void {
    const choice = choices.find((offered) => offered.province === province);
    // A forced march may lead back to where its unit stands.
    if (province === undefined || (province === draft?.at && !(draft.isMarch && choice))) cancel();
    else if (choice) choose(choice);
    else begin(province);
  }

  const targets = [...new Set(choices.flatMap(({ province }) => province ?? []))];
  return { question, targets, begin, choose, tap, cancel };
}
