import type { Command } from '../../army/army.js';
import type { Mustered } from '../../army/muster.js';
import { has, revoke, widthOf } from '../../army/profile.js';
import { improveArmourValues } from '../../army/upgrades.js';
import type { Options } from '../../options.js';
import type { Kind, State } from '../../state.js';
import { STANDARD_KINDS } from '../board/kinds.js';

export function emptyTable(options: Options, zombiePlayer: boolean): State {
  return {
    options,
    players: [],
    zombiePlayer,
    spawning: true,
    first: 'survivors',
    turn: 0,
    awaited: [],
    terrain: [],
    kinds: [...STANDARD_KINDS],
    units: [],
    coming: { north: 0, east: 0, south: 0, west: 0 },
    warpDice: { survivors: 0, zombies: 0 },
    hordesNamed: 0,
    barricadesNamed: 0,
    firstZombieToCome: options.firstZombie,
  };
}

/** A model as it takes the field: only a warlord keeps Fearless, and psykers need a zombie player. */
export function kindFor(state: State, seat: string, home: string, mustered: Mustered, warlord: boolean): Kind {
  const { profile, tenacity, group } = mustered;
  const { count, as, ...outfit } = group;
  const width = widthOf(profile);
  const kind: Kind = { ...profile, nature: 'survivor', seat, columns: width, rows: width, home, outfit };
  if (!warlord) revoke(kind, 'fearless');
  if (!state.zombiePlayer) kind.mastery = 0;
  return { ...kind, ...(warlord && { warlord }), ...(tenacity && { tenacity }) };
}

/** Call it once the seat's models are in the state, since its trait depends on them. */
export function addPlayer(state: State, seat: string, army: string, { alliance, trait, elites }: Command): void {
  const kinds = state.kinds.filter((kind) => kind.seat === seat);
  const leader = kinds.find(({ warlord }) => warlord);
  const kept = leader?.slot === 'hq' ? trait : undefined;
  if (leader && kept === 'master-of-defence' && has(leader, 'repairer'))
    for (const kind of kinds) improveArmourValues(kind);
  state.players.push({ seat, army, alliance, elites, ...(kept && { trait: kept }), quarters: 0 });
}
