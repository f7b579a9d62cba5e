import { type Checked, pass, type Refusal, refuse } from '@annales/engine';
import type { Place, UnitKind } from '../board/board';
import type { Geography } from '../board/geography';
import { Gazetteer, keyOfName } from './gazetteer';
import type { Order } from './order';
import { ARTICLES, KEYWORDS, SAY } from './vocabulary';
import { Words, wordsOf } from './words';

const LONGEST_ORDER = 200;

/** Reads an order as players write them. It does not ask whether the order is legal. */
export function parseOrder(geography: Geography, text: string): Checked<Order> {
  if (text.length > LONGEST_ORDER) return unreadable(`An order may be at most ${LONGEST_ORDER} characters.`);
  const words = new Words(wordsOf(text));
  const order = new Parser(geography, words).order();
  const [extra] = words.rest;
  return order.ok && extra !== undefined ? unreadable(`The order goes on too long, at "${extra}".`) : order;
}

function unreadable(detail: string): Refusal {
  return refuse('unreadable-order', detail);
}

class Parser {
  constructor(
    private readonly geography: Geography,
    private readonly words: Words,
  ) {}

  order(): Checked<Order> {
    const { words } = this;
    if (words.take(SAY.waive)) return unreadable('To waive a build, give no order for it.');
    const opensWithBuild = words.take(SAY.build);
    const opensWithDisband = words.take(SAY.disband);
    const kind = this.kind();
    const place = this.place();
    if (!place.ok) return place;
    const at = place.value;

    if (opensWithBuild || words.take(SAY.build)) return pass({ type: 'build', at, ...(kind && { kind }) });
    if (opensWithDisband || words.take(SAY.disband)) return pass({ type: 'disband', at });
    if (words.take(SAY.hold)) return pass({ type: 'hold', at });
    if (words.take(SAY.support)) return this.support(at);
    if (words.take(SAY.convoy)) return this.convoy(at);
    if (words.take(SAY.retreat)) return this.retreat(at);
    if (this.arrow()) return this.move(at);
    return unreadable(
      'Say what the unit does: hold, move (-), support (S), convoy (C), retreat, disband or build.',
    );
  }

  private move(at: Place): Checked<Order> {
    const { words } = this;
    if (words.take(SAY.hold)) return pass({ type: 'hold', at });
    const to = this.place();
    if (!to.ok) return to;
    const byConvoy = this.byConvoy();
    return pass({ type: 'move', at, to: to.value, ...(byConvoy && { byConvoy }) });
  }

  private retreat(at: Place): Checked<Order> {
    this.arrow();
    const to = this.place();
    return to.ok ? pass({ type: 'retreat', at, to: to.value }) : to;
  }

  private support(at: Place): Checked<Order> {
    // "Supports hold in Munich" and "supports move Paris to Burgundy" say no more than the rest does.
    this.words.take([...SAY.hold, ...SAY.move]);
    this.kind();
    const from = this.place();
    if (!from.ok) return from;
    const isMove = this.arrow();
    if (this.words.take(SAY.hold) || !isMove) return pass({ type: 'support', at, from: from.value });
    const to = this.place();
    this.byConvoy();
    return to.ok ? pass({ type: 'support', at, from: from.value, to: to.value }) : to;
  }

  private convoy(at: Place): Checked<Order> {
    this.kind();
    const from = this.place();
    if (!from.ok) return from;
    if (!this.arrow()) return unreadable('Say where the army is to be convoyed to.');
    const to = this.place();
    return to.ok ? pass({ type: 'convoy', at, from: from.value, to: to.value }) : to;
  }

  private byConvoy(): boolean {
    const isSaid = this.words.take(SAY.via);
    if (isSaid) this.words.take(SAY.convoy);
    return isSaid;
  }

  private arrow(): boolean {
    const hasVerb = this.words.take(SAY.move);
    return this.words.take(SAY.to) || hasVerb;
  }

  /** The letter says nothing that the board does not, except in a build. A nationality before it says nothing at all. */
  private kind(): UnitKind | undefined {
    const { words } = this;
    words.take(ARTICLES);
    const [first = '', second = ''] = words.rest;
    const isUnitNext = SAY.army.includes(second) || SAY.fleet.includes(second);
    if (isUnitNext && (first === 'a' || this.isNationality(first))) words.skip(1);
    if (words.take(SAY.army)) return 'army';
    return words.take(SAY.fleet) ? 'fleet' : undefined;
  }

  private isNationality(word: string): boolean {
    return this.geography.board.powers.some(({ adjective }) => keyOfName(adjective) === word);
  }

  private place(): Checked<Place> {
    this.words.take(SAY.filler);
    return Gazetteer.of(this.geography).readPlace(this.words, (word) => KEYWORDS.has(word));
  }
}
