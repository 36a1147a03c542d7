import type { Colour } from '../../engine/scene.js';

/** Pictures are this wide, so 25 px here is 10 px in a phone's preview. */
export const WIDTH = 1000;
export const MARGIN = 14;

export const INK = '#0b0d10';
export const NIGHT = '#15181d';
export const PANEL = '#232830';
export const RULE = '#3b424d';
export const MUTED = '#b0b3b3';
export const BONE = '#f4ecd8';
export const GOLD = '#ffcf4a';
export const BLOOD = '#f0372c';

export interface Hue {
  readonly bright: string;
  readonly mid: string;
  readonly deep: string;
}

export const HUES: Readonly<Record<Colour, Hue>> = {
  green: { bright: '#b2e84e', mid: '#58941f', deep: '#223f0d' },
  blue: { bright: '#6cc2ff', mid: '#2277d4', deep: '#0d3166' },
  orange: { bright: '#ffac47', mid: '#dd6a10', deep: '#6f2c04' },
  purple: { bright: '#cfa2ff', mid: '#8549d6', deep: '#38186b' },
  red: { bright: '#ff7466', mid: '#cf2921', deep: '#5c0c0a' },
  yellow: { bright: '#ffe457', mid: '#c2950a', deep: '#574003' },
  teal: { bright: '#5ce8d6', mid: '#12978d', deep: '#05423e' },
  pink: { bright: '#ff9bcd', mid: '#d43f8c', deep: '#63123d' },
  white: { bright: '#fbf8f0', mid: '#98968f', deep: '#45443f' },
  grey: { bright: '#b4bdc4', mid: '#616b74', deep: '#272c31' },
};

/** A six-digit hex colour, made see-through. */
export function faded(colour: string, opacity: number): string {
  const alpha = Math.round(opacity * 255).toString(16);
  return colour + alpha.padStart(2, '0');
}

export function shade(opacity: number): string {
  return faded('#05070c', opacity);
}

export function light(opacity: number): string {
  return faded('#fff6dc', opacity);
}
