import {
  type Action,
  ATTRIBUTE_CONSTANTS,
  type BoardFollower,
  type Combatant,
  FOULS,
  RULE_TEXTS,
  SOLDIER_LIMITS,
  type SoldierCheck,
} from '@annales/arena';
import type { QuickJSHandle } from 'quickjs-emscripten';
import { change, heading, NEW_ROUND } from '../guest/dispatches';
// Naming the guest here is also what brings it into the build.
import type * as Guest from '../guest/main';
import { type Page, SOLDIER_FILE } from '../guest/notebook';
import { compile, tidy } from './compile';
import { checkPortrait, refused } from './faults';
import { guestScript } from './guest-script';
import { Interpreter, Runaway, ScriptError } from './interpreter';
import type { Patience } from './patience';

const BRIEFING: Guest.Briefing = { limits: SOLDIER_LIMITS, attributeNames: ATTRIBUTE_CONSTANTS };

/** One army's code, for one battle. It keeps its own copy of the field, and is told only what changes. */
export class Sandbox implements BoardFollower {
  thinkingMs = 0;
  private readonly guest: QuickJSHandle;
  private readonly turn: QuickJSHandle;
  private changes = '';
  private stepsBeforeBattle = 0;

  private constructor(
    private readonly interpreter: Interpreter,
    private readonly patience: Patience,
  ) {
    this.guest = interpreter.evaluate(guestScript(), 'arena');
    this.turn = this.entry('takeTurn');
    interpreter.call(this.entry('prepare'), JSON.stringify(BRIEFING));
  }

  static async open(patience: Patience): Promise<Sandbox> {
    return new Sandbox(await Interpreter.start(), patience);
  }

  get steps(): number {
    return this.interpreter.steps - this.stepsBeforeBattle;
  }

  load(source: string): SoldierCheck {
    if (Buffer.byteLength(source) > SOLDIER_LIMITS.sourceBytes) {
      const message = `The file is over the limit of ${SOLDIER_LIMITS.sourceBytes / 1024} KB.`;
      return refused({ rule: 'too-large', message, line: null });
    }
    try {
      return this.patience.watch(() => this.inspect(tidy(source)));
    } catch (error) {
      if (error instanceof ScriptError)
        return refused({ rule: 'syntax', message: `Syntax error: ${error.message}`, line: error.line });
      if (!(error instanceof Runaway)) throw error;
      const message = `The file did not finish loading. ${RULE_TEXTS[error.reason]}`;
      return refused({ rule: 'load-failed', message, line: error.line });
    }
  }

  deploy(deployment: Guest.Deployment): void {
    this.interpreter.call(this.entry('deploy'), JSON.stringify(deployment));
    this.stepsBeforeBattle = this.interpreter.steps;
  }

  set(row: number, col: number, content: number): void {
    this.changes += change(row, col, content);
  }

  beginRound(): void {
    this.changes += NEW_ROUND;
  }

  /** @throws a `Runaway`, after which it must not be used. */
  takeTurn({ id, row, col, health }: Combatant, onPage: (page: Page) => void): Action {
    const { battleSteps, battleMs } = this.patience.limits;
    if (this.steps > battleSteps || this.thinkingMs > battleMs) throw new Runaway('too-slow');
    const began = performance.now();
    const reply = this.send(heading(id, row, col, health) + this.changes);
    this.thinkingMs += performance.now() - began;
    this.changes = '';
    if (reply.length > 1) onPage(JSON.parse(reply.slice(1)) as Page);
    return reply.charAt(0);
  }

  /** An error gets this far only if it threw another when it was looked at. It costs a turn like any other. */
  private send(dispatch: string): string {
    try {
      return this.interpreter.call(this.turn, dispatch);
    } catch (error) {
      if (error instanceof ScriptError) return FOULS.exception;
      throw error;
    }
  }

  private inspect(source: string): SoldierCheck {
    const code = compile(source);
    // Code that is whole by itself cannot close the function that is put around it.
    this.interpreter.evaluate(code, SOLDIER_FILE, true);
    const file = this.interpreter.evaluate(`(function (exports, require) {${code}\n})`, SOLDIER_FILE);
    return checkPortrait(
      JSON.parse(this.interpreter.call(this.entry('load'), file)) as Guest.Portrait,
      source,
    );
  }

  private entry(name: keyof typeof Guest): QuickJSHandle {
    return this.interpreter.member(this.guest, name);
  }
}
