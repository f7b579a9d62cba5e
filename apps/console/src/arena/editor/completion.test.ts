import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { completeApi } from './completion';

function offer(doc: string) {
  const result = completeApi(new CompletionContext(EditorState.create({ doc }), doc.length, false));
  return result && { replaces: doc.slice(result.from), labels: result.options.map(({ label }) => label) };
}

describe('completion', () => {
  it.each([
    ['if (this.can', 'can', 'canMove', 'attack'],
    ['this.grid.', '', 'attack', 'canMove'],
    ['x === BattleField.E', 'E', 'EMPTY', 'UP'],
    ['BasicSoldier.', '', 'NEUTRAL', 'EMPTY'],
    ['extends Bas', 'Bas', 'BasicSoldier', 'canMove'],
  ])('after "%s" replaces "%s", and offers %s but not %s', (typed, replaces, offered, withheld) => {
    expect(offer(typed)).toEqual({ replaces, labels: expect.arrayContaining([offered]) });
    expect(offer(typed).labels).not.toContain(withheld);
  });

  it.each(['place.', 'foo().', 'x = '])('has nothing to say after "%s"', (typed) => {
    expect(offer(typed)).toBeNull();
  });
});
