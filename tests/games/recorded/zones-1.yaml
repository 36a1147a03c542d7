seed: 1
players: 3
options:
  mission: getaway
  reactions: ask
opening:
  - Round 1 of 20 began.
orders:
  - "player-2: open Otis a2":
      - Otis quietly opened the door from a1 to a2.
      - 1 runner appeared on a2.
      - 2 walkers appeared on b2.
      - 2 walkers appeared on a3.
      - 3 walkers appeared on b3.
      - 1 walker appeared on c3.
  - "player-1: move Mara a2":
      - Mara went a1 → a2 for 1 action.
  - "player-1: move Raj a2":
      - Raj went a1 → a2 for 1 action.
  - "player-1: melee Mara axe":
      - Mara swung the axe on a2, rolled 1 and missed.
  - "player-3: end":
      []
  - "player-2: move Otis a2":
      - Otis went a1 → a2 for 1 action.
  - "player-1: melee Mara axe":
      - Mara swung the axe on a2, rolled 4 and killed 1 runner.
  - "player-1: search Raj":
      - Raj searched a2 and found the torch.
  - "player-2: search Otis":
      - Otis searched a2 and found the bottle.
  - "player-2: end":
      []
  - "player-1: search Mara":
      - Mara searched a2 and found the fuel.
  - "player-1: end":
      - 2 walkers on b2 saw 3 survivors on a2, and moved to a2.
      - 2 walkers on a3 saw 3 survivors on a2, and moved to a2.
  - "player-1: choose b2":
      - "3 walkers on b3 heard 3 survivors on a2, and split: 2 walkers to b2; 1 walker to a3."
      - 1 walker on c3 heard 3 survivors on a2, and moved to b3.
      - 1 walker appeared on d2.
      - 1 walker appeared on g5.
      - 1 walker appeared on g1.
      - Round 2 of 20 began.
  - "player-2: melee Otis crowbar":
      - Otis swung the crowbar on a2, rolled 1 and missed.
  - "player-1: noise Raj":
      - Raj made noise on a2.
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 2 5 and killed 1 walker.
  - "player-1: melee Mara axe":
      - Mara swung the axe on a2, rolled 3 and missed.
  - "player-2: melee Otis crowbar":
      - Otis swung the crowbar on a2, rolled 2 and missed.
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 3 6 and killed 1 walker.
  - "player-2: end":
      []
  - "player-1: move Mara a1":
      - Mara went a2 → a1 for 3 actions.
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 1 6 and killed 1 walker.
  - "player-3: end":
      []
  - "player-1: move Raj a1":
      - Raj went a2 → a1 for 2 actions.
  - "player-1: end":
      - 1 walker attacked on a2.
      - Otis shrugged off a wound.
      - 1 walker on g1 saw 3 survivors on a1, and moved to f1.
      - 2 walkers on b2 saw Otis on a2, and moved to a2.
      - 1 walker on d2 heard the pistol on a1, and moved to d1.
      - 1 walker on a3 saw Otis on a2, and moved to a2.
  - "player-2: choose b2":
      - 1 walker on b3 heard the pistol on a1, and moved to b2.
      - 1 walker on g5 heard the pistol on a1, and moved to g4.
      - 1 walker appeared on g5.
      - Round 3 of 20 began.
  - "player-1: end":
      []
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 3 4 and killed 1 walker.
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 3 5 and killed 1 walker.
  - "player-2: discard Otis crowbar":
      - Otis dropped the crowbar.
  - "player-2: move Otis a3":
      - Otis went a2 → a3 for 3 actions.
  - "player-2: end":
      []
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 6 1 and killed 1 walker.
  - "player-3: end":
      - 1 walker on d1 saw 3 survivors on a1, and moved to c1.
      - 1 walker on f1 saw 3 survivors on a1, and moved to e1.
      - 1 walker on a2 saw 3 survivors on a1, and moved to a1.
      - 1 walker on b2 heard the pistol on a1, and moved to a2.
      - 1 walker on g4 heard the pistol on a1, and moved to g3.
      - 1 walker on g5 heard the pistol on a1, and moved to g4.
      - 1 runner appeared on d2.
      - 2 walkers appeared on g1.
      - Round 4 of 20 began.
  - "player-2: end":
      []
  - "player-1: melee Mara axe":
      - Mara swung the axe on a1, rolled 6 and killed 1 walker.
  - "player-3: shoot Nell pistol a2":
      - Nell fired the pistol at a2, rolled 2 6 and killed 1 walker.
      - "Nell reached yellow: one more action."
  - "player-1: move Mara a2":
      - Mara went a1 → a2 for 1 action.
  - "player-1: move Raj a2":
      - Raj went a1 → a2 for 1 action.
  - "player-3: move Nell a2":
      - Nell went a1 → a2 for 1 action.
  - "player-1: search Mara":
      - Mara searched a2 and found the crowbar.
  - "player-3: search Nell":
      - Nell searched a2 and found the water.
  - "player-3: move Nell a3":
      - Nell went a2 → a3 for 1 action.
  - "player-3: end":
      []
  - "player-1: noise Mara":
      - Mara made noise on a2.
  - "player-1: search Raj":
      - Raj searched a2 and found the water and the pistol.
  - "player-1: equip Raj pistol pan torch water":
      - Raj now holds the pistol and the pan.
  - "player-1: move Raj b3":
      - Raj went a2 → a3 → b3 for 2 actions.
  - "player-1: end":
      - 1 walker on c1 heard Mara's shout on a2 and Otis and Nell on a3, and moved to b1.
      - 1 walker on e1 heard Mara's shout on a2 and Otis and Nell on a3, and moved to d1.
      - 2 walkers on g1 heard Mara's shout on a2 and Otis and Nell on a3, and moved to f1.
      - 1 runner on d2 heard Mara's shout on a2 and Otis and Nell on a3, and moved to d1.
      - 1 walker on g3 heard Mara's shout on a2 and Otis and Nell on a3, and moved to g2.
      - 1 walker on g4 heard Mara's shout on a2 and Otis and Nell on a3, and moved to g3.
      - 1 runner on d1 heard Mara's shout on a2 and Otis and Nell on a3, and moved to c1.
      - 2 walkers appeared on d2.
      - 4 walkers appeared on g5.
      - 4 walkers appeared on g1.
      - Round 5 of 20 began.
  - "player-3: move Nell a1":
      - Nell went a3 → a2 → a1 for 2 actions.
  - "player-1: search Mara":
      - Mara searched a2 and found the bottle.
  - "player-1: take Raj":
      - "Raj took the objective on b3: 5 experience."
  - "player-1: equip Mara axe crowbar fuel bottle":
      - Mara now holds the axe and the crowbar.
  - "player-1: combine Mara molotov":
      - Mara made a molotov.
  - "player-3: discard Nell water":
      - Nell dropped the water.
  - "player-2: search Otis":
      - Otis searched a3 and found the shotgun.
  - "player-3: shoot Nell pistol b1":
      - Nell fired the pistol at b1, rolled 1 5 and killed 1 walker.
  - "player-3: move Nell a2":
      - Nell went a1 → a2 for 1 action.
  - "player-3: end":
      []
  - "player-1: trade Mara Nell give-molotov give-axe take-pistol":
      - Mara gave Nell the molotov and the axe for the pistol.
  - "player-2: move Otis b3":
      - Otis went a3 → b3 for 1 action.
  - "player-1: search Raj":
      - Raj searched b3 and found the pistol and the smg.
  - "player-2: end":
      []
  - "player-1: discard Raj water":
      - Raj dropped the water.
  - "player-1: end":
      - 1 runner on c1 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to b1.
      - 1 walker on d1 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to c1.
      - 2 walkers on f1 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to e1.
      - 4 walkers on g1 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to f1.
      - 2 walkers on d2 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to d1.
      - 1 walker on g2 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to g1.
      - 1 walker on g3 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to g2.
      - 4 walkers on g5 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to g4.
      - 1 runner on b1 heard Nell and Mara on a2 and Otis and Raj on b3, and moved to a1.
      - 2 walkers appeared on d2.
      - 2 walkers and 1 fat zombie appeared on g5.
      - 2 walkers and 1 fat zombie appeared on g1.
      - Round 6 of 20 began.
  - "player-1: shoot Mara pistol a1":
      - Mara fired the pistol at a1, rolled 6 2 and killed 1 runner.
  - "player-2: move Otis c3":
      - Otis went b3 → c3 for 1 action.
  - "player-3: move Nell c3":
      - Nell went a2 → a3 → b3 → c3 for 3 actions.
  - "player-3: open Nell d3":
      - Nell loudly broke open the door from c3 to d3.
  - "player-3: end":
      []
  - "player-2: move Otis d3":
      - Otis went c3 → d3 for 1 action.
  - "player-1: search Raj":
      - Raj searched b3 and found the scope and the shotgun.
  - "player-1: discard Raj scope":
      - Raj dropped the scope.
  - "player-1: discard Raj pan":
      - Raj dropped the pan.
  - "player-1: discard Mara pistol":
      - Mara dropped the pistol.
  - "player-1: equip Raj smg shotgun pistol pistol torch":
      - Raj now holds the smg and the shotgun.
  - "player-2: shoot Otis shotgun d2":
      - Otis fired the shotgun at d2, rolled 5 2 and killed 1 walker.
  - "player-2: end":
      []
  - "player-1: move Raj d3":
      - Raj went b3 → c3 → d3 for 2 actions.
  - "player-1: noise Raj":
      - Raj made noise on d3.
  - "player-1: search Mara":
      - Mara searched a2 and found the chainsaw.
  - "player-1: move Mara a3":
      - Mara went a2 → a3 for 1 action.
  - "player-1: end":
      - 1 walker on c1 heard Raj's shout on d3, and moved to d1.
      - 2 walkers on d1 saw Raj and Otis on d3, and moved to d2.
      - 2 walkers on e1 heard Raj's shout on d3, and moved to d1.
      - 4 walkers on f1 heard Raj's shout on d3, and moved to e1.
      - 3 walkers and 1 fat zombie on g1 heard Raj's shout on d3, and moved to f1.
      - 1 walker on d2 saw Raj and Otis on d3, and moved to d3.
      - 1 walker on g2 heard Raj's shout on d3, and moved to g1.
      - 4 walkers on g4 heard Raj's shout on d3, and moved to g3.
      - 2 walkers and 1 fat zombie on g5 heard Raj's shout on d3, and moved to g4.
      - 3 walkers appeared on d2.
      - 2 runners appeared on g5.
      - A spawn card made every runner act again.
      - 2 runners on g5 heard Raj's shout on d3, and moved to g4.
      - 2 runners on g4 heard Raj's shout on d3, and moved to g3.
      - Round 7 of 20 began.
  - "player-3: move Nell d3":
      - Nell went c3 → d3 for 1 action.
  - "player-3: open Nell e3":
      - Nell loudly broke open the door from d3 to e3.
      - 3 walkers appeared on e2.
      - 4 walkers appeared on f2.
      - 3 walkers appeared on e3.
      - 2 runners appeared on f3.
  - "player-3: melee Nell axe":
      - Nell swung the axe on d3, rolled 5 and killed 1 walker.
  - "player-1: move Mara d3":
      - Mara went a3 → b3 → c3 → d3 for 3 actions.
  - "player-3: end":
      []
  - "player-1: shoot Raj smg d2":
      - Raj fired the smg at d2, rolled 1 6 3 5 1 5 and killed 3 walkers.
      - "Raj reached yellow: one more action."
  - "player-2: discard Otis shotgun":
      - Otis dropped the shotgun.
  - "player-1: shoot Raj smg e3":
      - Raj fired the smg at e3, rolled 6 3 5 2 1 2 and killed 2 walkers.
  - "player-2: end":
      []
  - "player-1: shoot Raj smg d2":
      - Raj fired the smg at d2, rolled 3 5 4 6 6 5 and killed 2 walkers.
  - "player-1: shoot Raj smg e3":
      - Raj fired the smg at e3, rolled 4 4 2 1 3 1 and missed.
  - "player-1: discard Raj shotgun":
      - Raj dropped the shotgun.
  - "player-1: end":
      - 3 walkers on d1 saw 4 survivors on d3, and moved to d2.
      - 4 walkers on e1 heard the smg on d3, and moved to d1.
      - 3 walkers and 1 fat zombie on f1 heard the smg on d3, and moved to e1.
      - 1 walker on g1 heard the smg on d3, and moved to f1.
      - 3 walkers on e2 heard the smg on d3, and moved to e3.
      - "4 walkers on f2 heard the smg on d3, and split: 2 walkers to f3; 2 walkers to e2."
      - 1 walker on e3 saw 4 survivors on d3, and moved to d3.
      - 2 runners on f3 heard the smg on d3, and moved to e3.
      - 4 walkers and 2 runners on g3 heard the smg on d3, and moved to g2.
      - 2 walkers and 1 fat zombie on g4 heard the smg on d3, and moved to g3.
      - 2 runners on g2 heard the smg on d3, and moved to g1.
      - 2 runners on e3 saw 4 survivors on d3, and moved to d3.
      - 1 runner appeared on d2.
      - 2 walkers climbed out of the manhole on c1.
      - 3 walkers appeared on g1.
      - Round 8 of 20 began.
  - "player-3: melee Nell axe":
      - Nell swung the axe on d3, rolled 3 and missed.
  - "player-1: shoot Raj smg d2":
      - Raj fired the smg at d2, rolled 3 5 3 2 1 4 and killed 1 walker.
  - "player-2: end":
      []
  - "player-3: end":
      []
  - "player-1: melee Mara chainsaw":
      - Mara swung the chainsaw on d3, rolled 2 5 2 2 5 and killed 2 runners.
  - "player-1: melee Mara chainsaw":
      - Mara swung the chainsaw on d3, rolled 4 2 5 5 4 and killed 1 walker.
  - "player-1: shoot Raj smg d2":
      - Raj fired the smg at d2, rolled 6 4 6 6 1 2 and killed 2 walkers and 1 runner.
  - "player-1: shoot Raj smg e3":
      - Raj fired the smg at e3, rolled 6 4 4 1 4 2 and killed 1 walker.
  - "player-1: end":
      - 2 walkers on c1 heard the smg on d3, and moved to d1.
      - 4 walkers on d1 saw 4 survivors on d3, and moved to d2.
      - 3 walkers and 1 fat zombie on e1 heard the smg on d3, and moved to d1.
      - 1 walker on f1 heard the smg on d3, and moved to e1.
      - 3 walkers and 2 runners on g1 heard the smg on d3, and moved to f1.
      - 2 walkers on e2 heard the smg on d3, and moved to e3.
      - 4 walkers on g2 heard the smg on d3, and moved to g1.
      - 2 walkers on e3 saw 4 survivors on d3, and moved to d3.
      - 2 walkers on f3 heard the smg on d3, and moved to e3.
      - 2 walkers and 1 fat zombie on g3 heard the smg on d3, and moved to g2.
      - 2 runners on f1 heard the smg on d3, and moved to e1.
      - 2 walkers and 1 fat zombie appeared on d2.
      - 3 walkers appeared on g5.
      - A spawn card made every fat zombie act again.
      - 1 fat zombie on d1 saw 4 survivors on d3, and moved to d2.
      - 1 fat zombie on d2 saw 4 survivors on d3, and moved to d3.
      - 1 fat zombie on g2 heard the smg on d3, and moved to g1.
      - Round 9 of 20 began.
  - "player-2: end":
      []
  - "player-1: shoot Raj smg d2":
      - Raj fired the smg at d2, rolled 3 5 5 6 4 3 and killed 3 walkers.
      - "Raj reached orange: one of two skills to pick."
  - "player-1: melee Mara chainsaw":
      - Mara swung the chainsaw on d3, rolled 3 6 6 2 5 and killed 2 walkers and 1 fat zombie.
      - "Mara reached yellow: one more action."
  - "player-3: end":
      []
  - "player-1: learn Raj duellist":
      - "Raj learnt duellist: melee dice hit on one less."
  - "player-1: shoot Raj smg e3":
      - Raj fired the smg at e3, rolled 3 2 1 2 3 1 and missed.
  - "player-1: shoot Raj smg e3":
      - Raj fired the smg at e3, rolled 6 3 2 6 6 5 and killed 4 walkers.
  - "player-1: move Mara e3":
      - Mara went d3 → e3 for 1 action.
  - "player-1: search Mara":
      - Mara searched e3 and found the pistol.
  - "player-1: shoot Raj smg d2":
      - Raj fired the smg at d2, rolled 1 2 1 1 1 4 and missed.
  - "player-1: equip Mara chainsaw pistol crowbar":
      - Mara now holds the chainsaw and the pistol.
  - "player-1: end":
      - 5 walkers on d1 saw 3 survivors on d3, and moved to d2.
      - 1 walker and 2 runners on e1 heard the smg on d3, and moved to d1.
      - 3 walkers on f1 heard the smg on d3, and moved to e1.
      - 4 walkers and 1 fat zombie on g1 heard the smg on d3, and moved to f1.
      - 3 walkers and 1 fat zombie on d2 saw 3 survivors on d3, and moved to d3.
      - 2 walkers on g2 heard the smg on d3, and moved to g1.
      - 3 walkers on g5 heard the smg on d3, and moved to g4.
      - 2 runners on d1 saw 3 survivors on d3, and moved to d2.
      - 2 runners appeared on d2.
      - A spawn card made every walker act again.
      - 3 walkers attacked on d3.
  - "player-3: choose Nell":
      - Nell was chosen to take the hit.
  - "player-3: choose axe":
      - Nell was wounded and lost the axe.
  - "player-3: choose Raj":
      - Raj was chosen to take the hit.
  - "player-1: choose torch":
      - Raj was wounded and lost the torch.
  - "player-3: choose Otis":
      - Otis was chosen to take the hit.
      - Otis shrugged off a wound.
      - 1 walker on d1 saw 3 survivors on d3, and moved to d2.
      - 3 walkers on e1 heard the smg on d3, and moved to d1.
      - 4 walkers on f1 heard the smg on d3, and moved to e1.
      - 2 walkers on g1 heard the smg on d3, and moved to f1.
      - 5 walkers on d2 saw 3 survivors on d3, and moved to d3.
      - 3 walkers on g4 heard the smg on d3, and moved to g3.
      - 5 walkers appeared on g1.
      - Round 10 of 20 began.
  - "player-2: end":
      []
  - "player-1: move Mara f3":
      - Mara went e3 → f3 for 1 action.
  - "player-3: shoot Nell molotov d3":
      - Nell threw a molotov at d3 and killed 8 walkers and 1 fat zombie.
      - Raj died on d3.
      - Otis died on d3.
      - Nell died on d3.
outcome:
  winners:
    []
  ending: a friend was killed
  summary: The survivors killed Raj, Otis and Nell, and the mission is lost.
position:
  map:
    rows: [ ......., "######.", AAA.BB., AA#.BB., ....... ]
    walls: []
    doors: [ { between: [ a1, a2 ], state: open }, { between: [ c3, d3 ], state: open }, { between: [ d3, e3 ], state: open }, { between: [ f1, f2 ], state: closed } ]
  options:
    mission: getaway
    survivors: 4
    order: free
    fog: false
    doubles: single
    cars: damage
    split: even
    reactions: ask
    newcomers: false
    pressure: false
  mission:
    title: The Ring Road
    goal: { objectives: true, supplies: 0, spawns: false, exit: a5, byCar: true }
    driving: true
    rounds: 20
    weapons: []
    zombies: []
    events: []
    story: Two cars stand outside the garage. Fetch a battery and a road map, and take the long way out of town.
  spawns:
    - d2
    - g5
    - g1
  manholes:
    - c1
  opened:
    - A
    - B
  round: 10
  seats:
    - player-1
    - player-2
    - player-3
  survivors:
    - { at: f3, wounds: 0, name: Mara, xp: 9, hands: [ chainsaw, pistol ], reserve: [ crowbar ], skills: [ brawler ], seat: player-1, loose: [], spent: 1, used: [], mayRearrange: false, done: false }
  dead:
    - { name: Raj, seat: player-1, at: d3, friendly: true }
    - { name: Otis, seat: player-2, at: d3, friendly: true }
    - { name: Nell, seat: player-3, at: d3, friendly: true }
  fallenBefore:
    []
  kills: 47
  zombies:
    d2: { walker: 1, runner: 4 }
    f1: { walker: 2, fat: 1 }
    d1: { walker: 3 }
    e1: { walker: 4 }
    g3: { walker: 3 }
    g1: { walker: 5 }
  noise:
    []
  cars:
    - { at: e1, driver: null, passengers: [] }
    - { at: f1, driver: null, passengers: [] }
  objectives:
    - { at: f3, xp: 5 }
  searchDeck:
    stacked: []
    finite: false
    pile: [ pan, crowbar, axe, axe, machete, machete, machete, bat, bat, sledge, sledge, chainsaw, smg, shotgun, rifle, rifle, crossbow, bottle, fuel, fuel, scope, torch, ammo, ammo, vest, vest, food, food, food, water, medicine, medicine, medicine ]
    discards: [ crowbar, water, water, scope, pan, pistol, shotgun, shotgun, axe, torch, bottle, fuel, smg, pistol, pistol, bottle ]
  spawnDeck:
    stacked: []
    finite: false
    pile: []
  agenda:
    []
  question: null
  requests:
    []
  ending: friendly-fire
