import { type Advance, type Arm, ARMS } from '@annales/rome/veterans';

/** Heights are in rows, from the top of the picture. */
export interface Lane {
  readonly arm: Arm;
  readonly top: number;
  readonly height: number;
  readonly nodes: readonly Node[];
}

export interface Node {
  readonly advance: Advance;
  /** One more than that of the latest advance that it needs. */
  readonly column: number;
  readonly middle: number;
}

export interface Layout {
  readonly columns: number;
  readonly height: number;
  readonly lanes: readonly Lane[];
  readonly links: readonly { readonly from: Node; readonly to: Node }[];
}

/** The room for a lane's title. */
const TITLE_HEIGHT = 0.4;

/** One lane for each arm, in which time runs from left to right. */
export function layOut(tree: readonly Advance[]): Layout {
  const columnOf = new Map<string, number>();
  for (const { id, needs } of tree) {
    columnOf.set(id, Math.max(0, ...needs.map((need) => 1 + (columnOf.get(need) ?? 0))));
  }
  const columns = 1 + Math.max(...columnOf.values());

  const lanes: Lane[] = [];
  let height = 0;
  for (const arm of ARMS) {
    const stacks = Array.from({ length: columns }, (_, column) =>
      tree.filter((advance) => advance.arm === arm && columnOf.get(advance.id) === column),
    );
    const lane = laneOf(arm, stacks, height);
    lanes.push(lane);
    height += lane.height;
  }

  const nodes = lanes.flatMap((lane) => lane.nodes);
  const links = nodes.flatMap((to) =>
    nodes.filter(({ advance }) => to.advance.needs.includes(advance.id)).map((from) => ({ from, to })),
  );
  return { columns, height, lanes, links };
}

function laneOf(arm: Arm, stacks: readonly (readonly Advance[])[], top: number): Lane {
  const rows = Math.max(...stacks.map((stack) => stack.length));
  const nodes = stacks.flatMap((stack, column) => {
    const first = top + TITLE_HEIGHT + (rows - stack.length + 1) / 2;
    return stack.map((advance, row) => ({ advance, column, middle: first + row }));
  });
  return { arm, top, height: TITLE_HEIGHT + rows, nodes };
}
