import type { NamedPoint } from '../types';
import { AKASAKA } from './akasaka';
import { ASAKUSA } from './asakusa';
import { BUNKYO } from './bunkyo';
import { FUKAGAWA } from './fukagawa';
import { GINZA } from './ginza';
import { KANDA } from './kanda';
import { NIHONBASHI } from './nihonbashi';
import { PALACE } from './palace';
import { SHIBA } from './shiba';
import { SHIBUYA } from './shibuya';
import { SHINJUKU } from './shinjuku';
import { SUMIDA } from './sumida';
import { UENO } from './ueno';

export const JUNCTIONS: NamedPoint[] = [
  ...PALACE,
  ...KANDA,
  ...NIHONBASHI,
  ...GINZA,
  ...SHIBA,
  ...AKASAKA,
  ...SHIBUYA,
  ...SHINJUKU,
  ...BUNKYO,
  ...UENO,
  ...ASAKUSA,
  ...SUMIDA,
  ...FUKAGAWA,
];
