// Each node publishes these to itself.

/** Another node has been heard for the first time, or for the first time since a break. */
export class NodeMet {
  constructor(readonly nodeId: string) {}
}

/** Another node has stopped, or has fallen silent. */
export class NodeGone {
  constructor(readonly nodeId: string) {}
}

/** Some news may not have reached this node, so whatever rests on news should be read again. */
// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- The event bus tells news apart by its class.
export class NewsMissed {}
