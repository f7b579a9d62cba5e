import { type Forfeit, SOLDIER_LIMITS } from '@annales/arena';
import { readFile } from 'node:fs/promises';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  RELEASE_SYNC,
  type VmCallResult,
} from 'quickjs-emscripten';
import { lineIn } from '../guest/notebook';

const PAGE_BYTES = 64 * 1024;
/** The least that the build accepts. */
const FIRST_BYTES = 16 * 1024 * 1024;
/** With more, the host's own stack overflows before QuickJS notices. */
const STACK_BYTES = 256 * 1024;
/** QuickJS asks whether to stop once in so many steps. A step is a call or a jump. */
const STEPS_BETWEEN_POLLS = 10_000;
const MOST_STEPS_IN_A_CALL = 5_000_000;

let compiled: Promise<WebAssembly.Module> | undefined;

/** Code that will not stop, or has used up its stack or memory. The interpreter is of no more use. */
export class Runaway extends Error {
  constructor(
    readonly reason: Forfeit,
    readonly line: number | null = null,
  ) {
    super(reason);
  }
}

/** An ordinary error that nothing inside caught. */
export class ScriptError extends Error {
  constructor(
    message: string,
    readonly line: number | null,
  ) {
    super(message);
  }
}

/** QuickJS's own limit does not hold in this build. This one does, and remembers, though the code catch the error. */
class CappedMemory extends WebAssembly.Memory {
  isFull = false;

  constructor() {
    super({ initial: FIRST_BYTES / PAGE_BYTES, maximum: SOLDIER_LIMITS.memoryBytes / PAGE_BYTES });
  }

  /** A refusal is followed by a smaller request, so only the last one counts. */
  override grow(pages: number): number {
    this.isFull = true;
    const former = super.grow(pages);
    this.isFull = false;
    return former;
  }
}

/** A QuickJS with a WebAssembly memory of its own, and no way out. Nothing is freed: it is dropped whole. */
export class Interpreter {
  steps = 0;
  private stopAt = 0;

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: CappedMemory,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      this.steps += STEPS_BETWEEN_POLLS;
      return this.steps > this.stopAt || memory.isFull;
    });
  }

  static async start(): Promise<Interpreter> {
    const path = require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
    const wasmModule = await (compiled ??= readFile(path).then((bytes) => WebAssembly.compile(bytes)));
    const wasmMemory = new CappedMemory();
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(RELEASE_SYNC, { wasmModule, wasmMemory }),
    );
    return new Interpreter(quickJs.newContext(), wasmMemory);
  }

  evaluate(code: string, filename: string, compileOnly = false): QuickJSHandle {
    const options = { type: 'global', strict: true, compileOnly } as const;
    return this.guarded(() => this.context.evalCode(code, filename, options));
  }

  member(owner: QuickJSHandle, name: string): QuickJSHandle {
    return this.context.getProp(owner, name);
  }

  call(callee: QuickJSHandle, argument: string | QuickJSHandle): string {
    const { context } = this;
    const callWith = (value: QuickJSHandle): VmCallResult<QuickJSHandle> =>
      context.callFunction(callee, context.undefined, value);
    const result = this.guarded(() =>
      typeof argument === 'string' ? context.newString(argument).consume(callWith) : callWith(argument),
    );
    return result.consume((value) => context.getString(value));
  }

  private guarded(work: () => VmCallResult<QuickJSHandle>): QuickJSHandle {
    this.stopAt = this.steps + MOST_STEPS_IN_A_CALL;
    try {
      const result = work();
      if (this.memory.isFull) throw new Runaway('out-of-memory');
      if (result.error) throw this.failureOf(result.error);
      // An async function turns its interruption into a rejected promise, and returns.
      if (this.steps > this.stopAt) throw new Runaway('endless-loop');
      return result.value;
    } catch (error) {
      if (this.memory.isFull || error instanceof WebAssembly.RuntimeError) throw new Runaway('out-of-memory');
      throw error instanceof RangeError ? new Runaway('endless-recursion') : error;
    }
  }

  private failureOf(error: QuickJSHandle): Error {
    const isOverdue = this.steps > this.stopAt;
    const read = (key: string): string => this.context.getString(this.member(error, key));
    const [name, message, line] = [read('name'), read('message'), lineIn(read('stack'))];
    if (isOverdue) return new Runaway('endless-loop', line);
    if (message === 'stack overflow') return new Runaway('endless-recursion', line);
    return name === 'InternalError' ? new Runaway('out-of-memory', line) : new ScriptError(message, line);
  }
}
