import { tellFault } from '@annales/arena';
import { fuzz } from '../../../engine/src/testing/fuzz';
import { mutatedText } from '../../../engine/src/testing/mutations';
import { Patience } from './sandbox/patience';
import { Sandbox } from './sandbox/sandbox';

const TYPED = `enum Mood { Calm }
export default class Loner extends BasicSoldier {
  static ARMOR = 20;
  static readonly STRENGTH: number = 30;
  private seen = new Map<string, Mood>();
  performMyTurn(): void {
    this.seen.set(\`\${this.row}\`, /a/.test('b') ? Mood.Calm : (0 as Mood)); // why not
  }
}`;

it('passes a soldier file, or tells its faults', async () => {
  // One sandbox serves them all, since opening it takes far longer than a check.
  const sandbox = await Sandbox.open(new Patience());
  await fuzz(mutatedText(TYPED), 50, (source) => {
    const check = sandbox.load(source);
    if (check.ok) return check;
    // A fault may rightly quote these from the soldier's own error.
    return {
      ok: false,
      detail: check.faults
        .map(tellFault)
        .join(' ')
        .replaceAll(/undefined|NaN/g, '…'),
    };
  });
});
