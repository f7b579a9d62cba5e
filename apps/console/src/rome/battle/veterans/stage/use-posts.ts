import { type RefObject, useEffect, useState } from 'react';

/** Where a squad stands, in pixels from the field's top left corner. */
export interface Post {
  readonly x: number;
  readonly top: number;
  readonly bottom: number;
}

export type Posts = ReadonlyMap<string, Post>;

/** The style sheet lays the squads out to suit the window, so their posts have to be measured. */
export function usePosts(field: RefObject<HTMLElement | null>): Posts {
  const [posts, setPosts] = useState<Posts>(new Map());
  useEffect(() => {
    const element = field.current;
    if (!element) return;
    const observer = new ResizeObserver(() => setPosts(postsIn(element)));
    observer.observe(element);
    return () => observer.disconnect();
  }, [field]);
  return posts;
}

function postsIn(field: HTMLElement): Posts {
  const squads = [...field.querySelectorAll<HTMLElement>('[data-squad]')];
  return new Map(
    squads.map(({ dataset, offsetLeft, offsetTop, offsetWidth, offsetHeight }) => [
      dataset.squad ?? '',
      { x: offsetLeft + offsetWidth / 2, top: offsetTop, bottom: offsetTop + offsetHeight },
    ]),
  );
}
