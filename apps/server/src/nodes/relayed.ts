import type { Type } from '@nestjs/common';

/** A piece of news on its way between nodes. */
export type Parcel = readonly [name: string, fields: object];

const BY_NAME = new Map<string, Type<object>>();
const NAMES = new Map<unknown, string>();

/**
 * Lets news of this class reach the event bus of every other node. Its fields must be plain JSON.
 * Nodes of two versions run side by side during an upgrade, so the name and the fields must keep their meaning.
 */
export function Relayed(name: string): (News: Type<object>) => void {
  return (News) => {
    BY_NAME.set(name, News);
    NAMES.set(News, name);
  };
}

/** Nothing for news that stays on its node. */
export function parcelOf(news: object): Parcel | undefined {
  const name = NAMES.get(news.constructor);
  return name === undefined ? undefined : [name, news];
}

/** Nothing for news that only a newer version knows. */
export function newsIn([name, fields]: Parcel): object | undefined {
  const News = BY_NAME.get(name);
  return News && Object.assign(Object.create(News.prototype as object) as object, fields);
}
