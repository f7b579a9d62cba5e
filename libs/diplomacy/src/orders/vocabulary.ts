export const SAY = {
  army: ['a', 'army'],
  fleet: ['f', 'fleet'],
  hold: ['h', 'hold', 'holds', 'stand', 'stands', 'xxx'],
  move: ['m', 'move', 'moves', 'attack', 'attacks'],
  to: ['-', 'to', 'into'],
  support: ['s', 'sup', 'supp', 'support', 'supports'],
  convoy: ['c', 'convoy', 'convoys'],
  via: ['via', 'by'],
  retreat: ['r', 'retreat', 'retreats'],
  disband: ['d', 'disband', 'disbands', 'remove', 'removes', 'destroy'],
  build: ['b', 'build', 'builds'],
  waive: ['waive', 'waives'],
  filler: ['in', 'at', 'from'],
};
export const KEYWORDS = new Set(Object.values(SAY).flat());
export const ARTICLES = ['the', 'an'];

export function isOrderWord(word: string): boolean {
  return KEYWORDS.has(word) || ARTICLES.includes(word);
}
