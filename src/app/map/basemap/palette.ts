import type { Theme } from '../../state/preferences';

const LIGHT = {
  ground: '#ece9e1',
  green: '#d6dfc6',
  water: '#bcd3dc',
  building: '#e4e0d6',
  lane: '#fbfaf6',
  road: '#fffefb',
  kerb: '#d8d3c6',
  path: '#b3b39e',
  expressway: '#d6c8ac',
  rail: '#8e918f',
  minorRail: '#c6c4bc',
  graticule: '#dcd8cd',
  halo: '#f4f2ec',
  district: '#3c4447',
  quarter: '#5a6164',
  street: '#65665f',
  waterName: '#3a6575',
  parkName: '#4a613c',
};

export type Palette = typeof LIGHT;

/** Muted, so that the data on top carries the colour. */
export const PALETTES: Record<Theme, Palette> = {
  light: LIGHT,
  dark: {
    ground: '#21272a',
    green: '#25362d',
    water: '#132634',
    building: '#282f32',
    lane: '#323a3e',
    road: '#3e474b',
    kerb: '#1b2023',
    path: '#4d5c53',
    expressway: '#524f44',
    rail: '#737d81',
    minorRail: '#41494d',
    graticule: '#30383c',
    halo: '#1b2023',
    district: '#d3d6d3',
    quarter: '#a0a9ac',
    street: '#929b9e',
    waterName: '#77a3b6',
    parkName: '#8fb094',
  },
};
