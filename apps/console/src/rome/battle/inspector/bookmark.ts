import type { Bookmark as AnyBookmark } from '../../../inspector/use-bookmark';

export type Mark = 'unit' | 'kind' | 'engagement' | 'view' | 'roll' | 'record';
export type Bookmark = AnyBookmark<Mark>;
