import type { SketchStreet } from '../types';
import { AVENUES_CENTRAL } from './avenues-central';
import { AVENUES_EAST } from './avenues-east';
import { AVENUES_SOUTH } from './avenues-south';
import { AVENUES_WEST } from './avenues-west';
import { BACK_STREETS_CENTRAL } from './back-streets-central';
import { BACK_STREETS_EAST } from './back-streets-east';
import { BACK_STREETS_NORTH } from './back-streets-north';
import { BACK_STREETS_SOUTH } from './back-streets-south';
import { EXPRESSWAYS } from './expressways';
import { PARK_PATHS } from './park-paths';
import { RIVERSIDE } from './riverside';

export const STREETS: SketchStreet[] = [
  ...AVENUES_CENTRAL,
  ...AVENUES_SOUTH,
  ...AVENUES_WEST,
  ...AVENUES_EAST,
  ...BACK_STREETS_CENTRAL,
  ...BACK_STREETS_SOUTH,
  ...BACK_STREETS_NORTH,
  ...BACK_STREETS_EAST,
  ...RIVERSIDE,
  ...PARK_PATHS,
  ...EXPRESSWAYS,
];
