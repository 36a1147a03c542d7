import type { World } from '../rules/world.js';

/** The round by which danger counts for half. */
const PATIENCE = 12;

/** Gives the weight to use in place of a usual one. `normal` keeps them all; `hard` and the tricks try others. */
export type Reweigh = (usual: number, name?: string) => number;

export function reweighed<K extends string>(usual: Readonly<Record<K, number>>, reweigh: Reweigh): Record<K, number> {
  const weights: Record<K, number> = { ...usual };
  for (const key in usual) weights[key] = reweigh(usual[key], key);
  return weights;
}

/** The danger in a room that could hold `crowd` next turn. It fades with the rounds, or nobody would attack. */
export function riskOf({ options, round }: World, crowd: number): number {
  const over = crowd - options.threshold;
  return over < 0 ? 0 : (1 + over / 4) / (1 + (round / PATIENCE) ** 2);
}
