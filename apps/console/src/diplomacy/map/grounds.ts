import aegean from '@annales/atlas/maps/aegean/ground.webp';
import antiquity from '@annales/atlas/maps/antiquity/ground.webp';
import standard from '@annales/atlas/maps/europe/ground.webp';
import india from '@annales/atlas/maps/india/ground.webp';
import type { MapName } from '@annales/diplomacy';

/** The address of each built-in map's paper and relief. */
export const GROUNDS: Readonly<Record<MapName, string>> = { standard, antiquity, aegean, india };
