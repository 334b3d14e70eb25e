import type { RoadClass } from '../src/core/streets';

/** A named point. Among junctions the English name is the key by which streets refer to it. */
export type NamedPoint = [english: string, japanese: string, kana: string, lat: number, lon: number];

/**
 * Points in order, separated by `>`. Each is a junction's English name or the `lat lon` of a bend.
 * `=` in place of `>` makes that stretch a bridge, and `~` a tunnel.
 */
export type Course = string;

export type SketchStreet = [english: string, japanese: string, roadClass: RoadClass, course: Course];

/** A line, or the outline of an area without its first point repeated. Its corners are rounded when drawn. */
export type Shape = [english: string, japanese: string, course: Course];

export type Waterway = [english: string, japanese: string, metresWide: number, course: Course];
