import type { Theme } from '../state/preferences';

const LIGHT = {
  ground: '#ece9e1',
  green: '#cddbbb',
  water: '#bcd3dc',
  building: '#e4e0d6',
  lane: '#fbfaf6',
  road: '#fffefb',
  kerb: '#d8d3c6',
  path: '#b3b39e',
  expressway: '#c9b998',
  rail: '#8e918f',
  minorRail: '#c6c4bc',
  graticule: '#dcd8cd',
  halo: '#f4f2ec',
  district: '#2c3437',
  quarter: '#474f52',
  street: '#585a55',
  waterName: '#3a6575',
  parkName: '#4a613c',
};

export type BasemapPalette = typeof LIGHT;

/** Muted, so that the data on top carries the colour. */
export const PALETTES: Record<Theme, BasemapPalette> = {
  light: LIGHT,
  dark: {
    ground: '#21272a',
    green: '#263b2f',
    water: '#132634',
    building: '#282f32',
    lane: '#3a4144',
    road: '#495155',
    kerb: '#2a2f32',
    path: '#4d5c53',
    expressway: '#686250',
    rail: '#737d81',
    minorRail: '#41494d',
    graticule: '#30383c',
    halo: '#1b2023',
    district: '#d3d6d3',
    quarter: '#b0b8ba',
    street: '#a3acae',
    waterName: '#77a3b6',
    parkName: '#8fb094',
  },
};
