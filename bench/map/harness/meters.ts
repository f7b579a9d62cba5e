export interface Meters {
  commits: number;
  provinceRenders: number;
  frameTimes: number[];
}

declare global {
  interface Window {
    meters: Meters;
  }
}

interface Fibre {
  readonly child: Fibre | null;
  readonly sibling: Fibre | null;
  readonly stateNode: unknown;
  readonly memoizedProps: object;
}

const seenProps = new WeakSet<object>();

/** A province's element is handed a new props object each time that its component renders. */
function countRenders(first: Fibre | null): void {
  for (let fibre = first; fibre; fibre = fibre.sibling) {
    const isProvince = fibre.stateNode instanceof Element && fibre.stateNode.matches('[data-region]');
    if (isProvince && !seenProps.has(fibre.memoizedProps)) {
      seenProps.add(fibre.memoizedProps);
      window.meters.provinceRenders++;
    }
    countRenders(fibre.child);
  }
}

function timeFrames(previous: number): void {
  requestAnimationFrame((now) => {
    window.meters.frameTimes.push(now - previous);
    timeFrames(now);
  });
}

window.meters = { commits: 0, provinceRenders: 0, frameTimes: [] };
requestAnimationFrame(timeFrames);

// React tells this hook of every commit, in production builds too, if it is there before React loads.
Object.assign(window, {
  __REACT_DEVTOOLS_GLOBAL_HOOK__: {
    supportsFiber: true,
    renderers: new Map(),
    inject: () => 1,
    onCommitFiberRoot(_renderer: number, root: { current: Fibre }): void {
      window.meters.commits++;
      countRenders(root.current);
    },
  },
});
