/** Why something may not be done: a stable code for programs, and a sentence that a player can act on. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly detail: string;
}

export type Decision<Event> = { readonly ok: true; readonly events: readonly Event[] } | Refusal;

export type Checked<Value> = { readonly ok: true; readonly value: Value } | Refusal;

export function accept<Event>(...events: Event[]): Decision<Event> {
  return { ok: true, events };
}

export function pass<Value>(value: Value): Checked<Value> {
  return { ok: true, value };
}

export function refuse(code: string, detail: string): Refusal {
  return { ok: false, code, detail };
}
