import { startShamble } from './shamble.js';

export const SECOND_SEAT = { seat: 'player-2' };

/** Dead Zones on two streets, with cars that run. Bea and Cy have the second and third seats if a piece names them. */
export async function zonesTable(pieces: object[], more = {}, wishes = {}) {
  const shamble = await startShamble(wishes);
  const [ada, bea, cy] = shamble.users;
  const scenario = {
    mission: { title: 'Errand', goal: { objectives: true }, driving: true },
    map: { rows: ['......', '......'] },
    pieces: [...pieces, { kind: 'objective', at: 'f2' }],
    ...more,
  };
  const friends = Object.entries({ 'player-2': bea, 'player-3': cy }).filter(([seat]) =>
    JSON.stringify(pieces).includes(seat),
  );
  await shamble.startGame('zones', { 'player-1': ada, ...Object.fromEntries(friends) }, { scenario });
  const reported = async () => {
    const { game, state } = await shamble.table();
    return game.scenario.pieces(state) as Record<string, unknown>[];
  };
  return {
    shamble,
    ada,
    bea,
    cy,
    order: (user: typeof ada, orders: string) => shamble.slash(user, 'do', { orders }),
    who: async (name: string) => (await reported()).find((piece) => piece.name === name),
    awaited: async () => (await shamble.table()).table.waits.map(({ seat }) => seat),
  };
}
