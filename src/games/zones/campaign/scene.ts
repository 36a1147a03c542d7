import { squareAt } from '../../../engine/board/grid.js';
import type { PlayedMission } from '../../../engine/campaigns/rules.js';
import type { Card, Place, Scene, Token } from '../../../engine/scene.js';
import { range } from '../../../util/lists.js';
import { listOf } from '../../../util/words.js';
import { characterOf } from '../content/roster.js';
import type { Party } from './party.js';

const COLUMNS = 9;
/** The first squares of each row are left to its caption. */
const CAPTION = 3;
const FIGURES_A_ROW = COLUMNS - CAPTION;
/** Beyond these, a mission's graves share squares. */
const MOST_ROWS = 3;

/** A band across the picture. */
interface Stage {
  readonly name: string;
  readonly ground: string;
  readonly figures: readonly Omit<Token, 'at'>[];
}

function codeOf(name: string): string {
  return [...name].slice(0, 4).join('');
}

function rowsOf({ figures }: Stage): number {
  return Math.min(MOST_ROWS, Math.ceil(figures.length / FIGURES_A_ROW) || 1);
}

function stagesOf({ living, fallen }: Party, played: readonly PlayedMission[]): Stage[] {
  const missions = played.map(({ title, won }, index) => ({
    name: title,
    ground: won ? (index % 2 === 0 ? 'w' : 'v') : 'l',
    figures: fallen
      .filter(({ mission }) => mission === index)
      .map(({ name }) => ({ name, code: codeOf(name), icon: 'tombstone', faction: 'fallen' })),
  }));
  const figures = living.map(({ name }) => ({
    name,
    code: codeOf(name),
    icon: characterOf(name).icon,
    faction: 'living',
  }));
  return [...missions, { name: 'Alive', ground: 'a', figures }];
}

function cardsOf({ living, fallen }: Party, played: readonly PlayedMission[]): Card[] {
  const graves = played.flatMap(({ title }, index) => {
    const names = fallen.filter(({ mission }) => mission === index).map(({ name }) => name);
    return names.length > 0 ? { title, icon: 'tombstone', faction: 'fallen', lines: [`${listOf(names)} fell`] } : [];
  });
  const lines = [listOf(living.map(({ name }) => name)) || 'Nobody'];
  return [{ title: 'Alive', icon: 'person', faction: 'living', lines }, ...graves];
}

/** The road that the party took, from the top down: a band for each mission with its graves, and then the living. */
export function scene(party: Party, heading: Pick<Scene, 'title' | 'status'>, played: readonly PlayedMission[]): Scene {
  const stages = stagesOf(party, played);
  const rows = stages.flatMap((stage) => range(rowsOf(stage)).map(() => stage));
  const square = (stage: Stage, column: number, row: number): string =>
    squareAt(column, rows.length - 1 - rows.indexOf(stage) - row);
  return {
    ...heading,
    columns: COLUMNS,
    rows: rows.length,
    coordinates: false,
    terrain: rows.map(({ ground }) => ground.repeat(COLUMNS)),
    grounds: {
      // Two looks take turns, so that the rows can be told apart.
      w: { look: 'grass', name: 'mission won' },
      v: { look: 'forest', name: 'mission won' },
      l: { look: 'rubble', name: 'mission lost', tint: 'red' },
      a: { look: 'water' },
    },
    edges: [],
    places: stages.map(
      (stage): Place => ({
        name: stage.name,
        from: square(stage, 0, 0),
        to: square(stage, CAPTION - 1, 0),
        captionAt: square(stage, 1, 0),
      }),
    ),
    factions: {
      living: { colour: 'blue', shape: 'circle' },
      fallen: { name: 'fallen', colour: 'grey', shape: 'square' },
    },
    tokens: stages.flatMap((stage) =>
      stage.figures.map((figure, index) => ({
        ...figure,
        at: square(stage, CAPTION + (index % FIGURES_A_ROW), Math.floor(index / FIGURES_A_ROW) % MOST_ROWS),
      })),
    ),
    marks: [],
    cards: cardsOf(party, played),
    legend: [
      { name: 'won', ground: 'w' },
      { name: 'lost', ground: 'l' },
    ],
  };
}
