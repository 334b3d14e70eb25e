import type { Position } from './geo';
import type { TraceTable } from './readings';
import type { SpotReading } from './spot';

/** `leisure` includes chores. Columns of scores are in this order. */
export const ACTIVITIES = ['work', 'leisure', 'eating', 'home'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export const PHOTO_TAGS = ['clear', 'hazy', 'smoke', 'traffic', 'dust', 'mist', 'indoors'] as const;
export type PhotoTag = (typeof PHOTO_TAGS)[number];

/** What is measured once in a picture, so that it need not be decoded again. */
export interface PhotoMeasures {
  /** Colours and edges, for comparing frames. */
  look: Uint8Array;
  /** Transmission, contrast and sky colour, for estimating haze. */
  haze: Float32Array;
}

/** All that is needed to draw a simulated frame. */
export interface DrawnScene {
  setting: string;
  seed: number;
  pm25: number;
  /** Degrees above the horizon. */
  sunHeight: number;
  /** From 0 to 1. */
  cloud: number;
}

/** When and where a photo says that it was taken. */
export interface PhotoStamp {
  time?: number;
  /** The camera's clock, where its zone is unknown and the study's stands in. */
  wallTime?: number;
  position?: Position;
}

export interface Photo extends PhotoStamp {
  id: string;
  name: string;
  /** A reduced copy. A simulated photo has a `scene` instead, and is measured when it is drawn. */
  picture?: Blob;
  measures?: PhotoMeasures;
  scene?: DrawnScene;
  /** It had no time of its own, so `wallTime` is the user's. */
  timeTyped?: boolean;
}

/** What the user has said about a photo. */
export interface PhotoLabel {
  tags?: PhotoTag[];
  note?: string;
  /** Where the user says that it was taken. */
  position?: Position;
  /** A sensor's reading where and when it was taken. */
  pm25?: number;
  /** Whether its estimate refines the air map. Unless this says otherwise, a real photo's does. */
  contributed?: boolean;
  /** True where the user has split an event, and false where they have merged two. */
  startsEvent?: boolean;
}

/** What the user says was being done at a time and place. It names no person, so it outlasts any regrouping of traces. */
export interface ActivityCorrection {
  time: number;
  /** Unknown only for one of version 1 that no trace placed. */
  position?: Position;
  activity: Activity;
}

/** A row of a travel diary, which the rules can learn from. */
export interface DiaryStay {
  /** After midnight. */
  startMinute: number;
  minutes: number;
  activity: Activity;
}

export const MOST_DIARY_STAYS = 50_000;

/** The column of words in which a trace may say what a place is, as an activity. */
export const PLACE_LABEL = 'place_label';

/** A photo's estimate as it is passed on, without the picture. */
export interface Contribution extends SpotReading {
  id: string;
  tags: PhotoTag[];
  note: string;
}

/** The photos of a study and what the user has said about their days. */
export interface Lifelog {
  photos: Photo[];
  /** By the id of the photo. */
  labels: Record<string, PhotoLabel>;
  corrections: ActivityCorrection[];
  /** A table of labelled stays that the activities are learned from, under its file's name. */
  training?: { name: string; stays: DiaryStay[] };
  /** Merged from other people's files. */
  contributions: Contribution[];
  /** A person's movements that are told as days in place of the study's traces. */
  diary?: TraceTable;
}

export const NO_LIFELOG: Lifelog = { photos: [], labels: {}, corrections: [], contributions: [] };
