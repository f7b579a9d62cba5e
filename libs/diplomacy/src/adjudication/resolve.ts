import { Judge } from './judge';
import type { Pieces, Question } from './pieces';

/**
 * Answers every question whose best and worst cases agree, again and again. What is left then depends on
 * itself, and a rule of its own settles it. Nothing is guessed, so the sequence of the orders cannot matter.
 */
export function resolve(pieces: Pieces): Judge {
  const judge = new Judge(pieces);
  let open: Question[] = [];
  for (const { convoy, move } of pieces.all) {
    if (convoy) open.push(convoy);
    if (move) open.push(move);
  }
  while (open.length > 0) {
    const stillOpen = open.filter((question) => !tryToAnswer(judge, question));
    if (stillOpen.length === open.length) settle(innermostKnot(judge, stillOpen));
    open = stillOpen;
  }
  return judge;
}

function tryToAnswer(judge: Judge, question: Question): boolean {
  if (question.answer !== undefined) return true;
  if (judge.answer(question, false)) question.answer = true;
  else if (!judge.answer(question, true)) question.answer = false;
  return question.answer !== undefined;
}

/** Questions that all depend on each other, and on no others: the fewest that any one leads to. */
function innermostKnot(judge: Judge, open: readonly Question[]): Question[] {
  const knots = open.map((first) => {
    const knot = (judge.consulted = new Set([first]));
    for (const question of knot) {
      judge.answer(question, false);
      judge.answer(question, true);
    }
    return [...knot];
  });
  judge.consulted = undefined;
  return knots.reduce((least, knot) => (knot.length < least.length ? knot : least));
}

/** A knot with a convoy in it is a paradox, in which the convoys fail (Szykman's rule). Any other is a ring of moves. */
function settle(knot: readonly Question[]): void {
  const convoys = knot.filter(({ about }) => about === 'convoy');
  for (const convoy of convoys) {
    convoy.answer = false;
    convoy.piece.isInParadox = true;
  }
  if (convoys.length === 0) for (const move of knot) move.answer = true;
}
