# Many cheap bodies in as many units as `balanced` allows: the sort of list that does best by waiting.
name: Idle
codex: scavengers
warlord: boss
trait: inspiring-presence
units:
  - { name: boss, models: [{ model: boss, sell: [zip-gun, saw-blade], upgrades: [wound, leadership] }] }
  - { name: guard-1, models: [{ model: scrapper, count: 10, sell: [zip-gun], upgrades: [wound, armour] }] }
  - { name: guard-2, models: [{ model: scrapper, count: 10, sell: [zip-gun], upgrades: [wound, armour] }] }
  - { name: guard-3, models: [{ model: scrapper, count: 10, sell: [zip-gun], upgrades: [wound, armour] }] }
  - { name: guard-4, models: [{ model: scrapper, count: 9, sell: [zip-gun], upgrades: [wound, armour] }] }
  - { name: guard-5, models: [{ model: scrapper, count: 9, sell: [zip-gun], upgrades: [wound, armour] }] }
