const LOCAL_PARTS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes'] as const;

/** Values that no walk of properties finds. */
const hidden: unknown[] = [];

/** The clock stands at the start of 1970, in Greenwich. */
export function stopClock(): void {
  const RealDate = Date;
  const { prototype } = RealDate;
  for (const part of LOCAL_PARTS)
    Reflect.set(prototype, `get${part}`, Reflect.get(prototype, `getUTC${part}`));
  Reflect.set(prototype, 'toString', Reflect.get(prototype, 'toUTCString'));
  prototype.getTimezoneOffset = () => 0;
  RealDate.now = () => 0;
  globalThis.Date = prototype.constructor = new Proxy(RealDate, {
    construct: (target, parts, subclass) =>
      Reflect.construct(target, parts.length > 0 ? parts : [0], subclass) as Date,
    apply: () => new RealDate(0).toString(),
  });
}

/** An inherited frozen property cannot be assigned to, as in `this.name = …`. One made by this still can. */
export function keepOverridable(owner: object, keys: readonly PropertyKey[]): void {
  for (const key of keys) {
    const value: unknown = Reflect.get(owner, key);
    Object.defineProperty(owner, key, {
      get: () => value,
      set(this: object, own: unknown) {
        Object.defineProperty(this, key, {
          value: own,
          writable: true,
          enumerable: true,
          configurable: true,
        });
      },
    });
    hidden.push(value);
  }
}

/** Freezes everything that two soldiers could both reach. */
export function freezeWorld(): void {
  keepOverridable(Object.prototype, ['constructor', 'toString', 'valueOf', 'hasOwnProperty']);
  keepOverridable(Function.prototype, ['toString']);
  keepOverridable(Error.prototype, ['constructor', 'toString']);
  for (const kind of [Error, RangeError, TypeError]) keepOverridable(kind.prototype, ['name', 'message']);
  const reached = new Set<unknown>([globalThis, ...hidden, ...madeOnlyBySyntax()]);
  for (const value of reached) {
    if (typeof value !== 'function' && (typeof value !== 'object' || value === null)) continue;
    reached.add(Object.getPrototypeOf(Object.freeze(value)));
    for (const key of Reflect.ownKeys(value)) {
      const property: Partial<Record<'value' | 'get' | 'set', unknown>> =
        Object.getOwnPropertyDescriptor(value, key) ?? {};
      reached.add(property.value).add(property.get).add(property.set);
    }
  }
}

/** Values whose prototypes have no global name. It is text, so that no compiler rewrites the syntax. */
function madeOnlyBySyntax(): unknown[] {
  const evaluate = globalThis.eval;
  return evaluate(`[
    function* () {}, async function () {}, async function* () {},
    [].values(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(), ''.matchAll(/a/g),
    [].values().map(String), Iterator.from({ next() {} }), Iterator.concat?.(),
    (function () { 'use strict'; return arguments; })(),
  ]`) as unknown[];
}
