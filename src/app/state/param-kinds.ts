import polyline from '@mapbox/polyline';
import { rounded } from '../../core/csv';
import type { LonLat, Position } from '../../core/geo';
import { isoTime } from '../../core/time';
import type { Param } from './params';

/** The first choice is the default. */
export function choiceParam<const Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Param<Choice> {
  return {
    name,
    read: (text) => choices.find((choice) => choice === text) ?? choices[0],
    write: (choice) => (choice === choices[0] ? undefined : choice),
  };
}

export function textParam(name: string): Param<string | undefined> {
  return { name, read: (text) => text, write: (text) => text };
}

export function flagParam(name: string, fallback = false): Param<boolean> {
  return {
    name,
    read: (text) => (text === undefined ? fallback : text === '1'),
    write: (on) => (on === fallback ? undefined : String(Number(on))),
  };
}

export function numberParam(name: string, fallback: number): Param<number> {
  return {
    name,
    read: (text) => (text && Number.isFinite(Number(text)) ? Number(text) : fallback),
    write: (value) => (value === fallback ? undefined : String(value)),
  };
}

/** A list of numbers, such as a range or a ring's coordinates; `count` is how many there must be. */
export function numbersParam(name: string, count?: number): Param<number[] | undefined> {
  return {
    name,
    read: (text) => {
      const numbers = text ? text.split(',').map(Number) : undefined;
      return numbers?.every(Number.isFinite) && numbers.length === (count ?? numbers.length)
        ? numbers
        : undefined;
    },
    write: (numbers) => numbers?.map((value) => rounded(value, 5)).join(),
  };
}

export function positionParam(name: string): Param<Position | undefined> {
  const pair = numbersParam(name, 2);
  return {
    name,
    read: (text) => {
      const [lat, lon] = pair.read(text) ?? [NaN, NaN];
      return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? { lat, lon } : undefined;
    },
    write: (position) => pair.write(position && [position.lat, position.lon]),
  };
}

export function instantParam(name: string): Param<number | undefined> {
  return {
    name,
    read: (text) => Date.parse(text ?? '') || undefined,
    write: (time) => (time === undefined ? undefined : isoTime(time)),
  };
}

/** The corners of a drawn area. */
export function ringParam(name: string): Param<LonLat[] | undefined> {
  const flat = numbersParam(name);
  return {
    name,
    read: (text) => {
      const numbers = flat.read(text) ?? [];
      const ring = numbers.flatMap((lat, i): LonLat[] => (i % 2 ? [[numbers[i - 1], lat]] : []));
      return ring.length > 2 ? ring : undefined;
    },
    write: (ring) => flat.write(ring?.flat()),
  };
}

/** At least `least` points, to about a metre, as an encoded polyline. */
export function lineParam(name: string, least = 2): Param<LonLat[] | undefined> {
  return {
    name,
    read: (text = '') => {
      const line = polyline.decode(text).map(([lat, lon]): LonLat => [lon, lat]);
      const onEarth = line.every(([lon, lat]) => Math.abs(lon) <= 180 && Math.abs(lat) <= 90);
      return onEarth && line.length >= least ? line : undefined;
    },
    write: (line) => line && polyline.encode(line.map(([lon, lat]) => [lat, lon])),
  };
}
