import { diceFromSeed, pick, shuffle } from '@annales/engine';

const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

/** Names are whole stems with whole endings, so that every one that can occur can be read beforehand. */
const STEMS: readonly string[] = wordsOf(`
  Ald Amb Arv Ask Bael Bel Bran Bryn Cael Carn Cald Corv Dal Dorn Drav Dun Eld Elv Esk Evr
  Falk Fen Fyr Gald Garr Glen Hald Harr Helm Ild Isk Ith Jor Kael Kest Kor Lor Lum Lyr Mar
  Mel Morv Myr Nav Nim Norr Old Orv Osk Pell Quel Rav Rhun Rosk Sarn Sel Skar Sol Tarn Tess
  Thal Torv Ulm Umbr Vael Vard Vesp Wyn Wold Yar Ysm Zar
`);

const ENDINGS: readonly string[] = wordsOf(`
  ia ora eth wick mark ara is land ene ovia mere ath une heim essa dor ion holt avia moor ica gard yra wen
`);

const OPEN_ENDING = /^[aeiouy]/;
/** The sounds after which a consonant is easy to say. */
const SOFT_STEM = /([aeiouy][lnr]|ld|rn|ll|st)$/;

function joinsWell(stem: string, ending: string): boolean {
  const stammers = ending.startsWith(stem.slice(-1)) || ending.startsWith(stem.slice(-2).toLowerCase());
  return !stammers && (OPEN_ENDING.test(ending) || SOFT_STEM.test(stem));
}

/** For each stem, the names that it can make. */
export const NAME_FAMILIES: readonly (readonly string[])[] = STEMS.map((stem) =>
  ENDINGS.filter((ending) => joinsWell(stem, ending)).map((ending) => stem + ending),
);

/** No stem comes again until all have been used, so the names on a small map are easy to tell apart. */
export function namesFor(seed: string, count: number): string[] {
  const dice = diceFromSeed(`names ${count} ${seed}`);
  const names = new Set<string>();
  while (names.size < count) {
    for (const family of shuffle(dice, NAME_FAMILIES).slice(0, count - names.size)) {
      names.add(pick(dice, family));
    }
  }
  return [...names];
}

export const idOf = (name: string): string => name.toLowerCase();
