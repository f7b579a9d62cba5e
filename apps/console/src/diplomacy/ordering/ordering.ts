import type { Desk } from '../desk/desk';
import type { Attention } from '../desk/use-attention';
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
  const question = draft && questionOf(situation, draft);
  const choices = question?.choices ?? [];
  const cancel = (): void => attend({});

  function begin(province: string): void {
    const begun = draftIn(situation, powers, province);
    attend(begun ? { draft: begun } : { province });
  }

  function choose(choice: Choice): void {
    if (!draft) return;
    if ('draft' in choice) return attend({ draft: choice.draft });
    const { order } = choice;
    const refusal = whyNotBeside(situation, desk.orders, draft.power, [order]);
    if (refusal !== undefined) return attend({ refusal });
    desk.give({ [draft.power]: [order] });
    attend({ done: `${orderInWords(situation, draft.power, order)}.` });
  }

  function tap(province: string | undefined): void {
    if (province === undefined || province === draft?.at) return cancel();
    const choice = choices.find((offered) => offered.province === province);
    if (choice) choose(choice);
    else begin(province);
  }

  return { question, targets: choices.flatMap(({ province }) => province ?? []), begin, choose, tap, cancel };
}
