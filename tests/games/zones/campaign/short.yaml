# Three missions that a few orders win or lose, for tests.
game: zones
campaign: { title: Short Walk, story: Three streets lie between you and home. }
missions:
  - id: first
    mission: { title: First Street, story: Cross it., start: a1, goal: { exit: b1 }, rounds: 2 }
    map: { rows: ["A#", ".."], doors: [{ between: [a1, a2], open: true }] }
    pieces: [{ kind: objective, at: a1, xp: 9, gives: shotgun }, { kind: objective, at: a1, gives: vest }]
    won: { story: The road forks., next: [dogs, home] }
    lost: { story: You are driven into the alley., next: dogs }
  - id: dogs
    mission: { title: The Alley, start: a1, goal: { exit: c1 }, rounds: 1 }
    map: { rows: ["..."] }
    pieces: [{ kind: walker, at: a1, count: 2 }]
  - id: home
    mission: { title: Home, start: a1, goal: { exit: b1 }, rounds: 2 }
    map: { rows: [".."] }
    won: { story: The kettle is on., ending: Home and Dry }
