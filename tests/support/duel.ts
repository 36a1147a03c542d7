const scenario = `game: stomp
options: { spawns: 0 }
turn: survivor-1
pieces: [{ kind: survivor, at: a1, seat: survivor-1 }, { kind: zombie, at: h8 }]`;

/** For `/game new`: the host moves first, and the zombie is too far away for any dice to end the game soon. */
export const DUEL = {
  game: 'stomp',
  seat: 'survivor-1',
  scenario: { name: 'duel.yaml', bytes: Buffer.from(scenario) },
};
