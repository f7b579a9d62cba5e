import { useState } from 'react';
import type { Draft } from '../ordering/draft';

/** What the player is busy with: an order, a province, a leaf of the panel, or nothing. */
export interface Attention {
  readonly draft?: Draft;
  readonly province?: string;
  readonly leaf?: string;
  /** The province of a result that was chosen from the list. */
  readonly pointed?: string;
  /** What has just been done, for screen readers. */
  readonly done?: string;
  readonly refusal?: string;
}

/** It lapses when the `occasion` changes: a draft means nothing in another phase, or for another power. */
export function useAttention(occasion: string): [Attention, (attention: Attention) => void] {
  const [held, hold] = useState<{ occasion: string; attention: Attention }>({ occasion, attention: {} });
  const isCurrent = held.occasion === occasion;
  if (!isCurrent) hold({ occasion, attention: {} });
  return [isCurrent ? held.attention : {}, (attention) => hold({ occasion, attention })];
}
