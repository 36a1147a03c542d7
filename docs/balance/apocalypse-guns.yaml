# Sixteen silenced repeaters, each of which fires twice as Heavy Support. It is far past the firepower that `balanced` allows.
name: Gun line
codex: order
warlord: lampbearer
trait: inspiring-presence
units:
  - { name: lampbearer, models: [{ model: lampbearer, upgrades: [silencer] }] }
  - { name: guns-1, models: [{ model: warden, count: 4, slot: heavy-support, take: [repeater], sell: [carbine, hand-gun], upgrades: [silencer] }] }
  - { name: guns-2, models: [{ model: warden, count: 3, slot: heavy-support, take: [repeater], sell: [carbine, hand-gun], upgrades: [silencer] }] }
  - { name: guns-3, models: [{ model: warden, count: 3, slot: heavy-support, take: [repeater], sell: [carbine, hand-gun], upgrades: [silencer] }] }
  - { name: guns-4, models: [{ model: warden, count: 3, slot: heavy-support, take: [repeater], sell: [carbine, hand-gun], upgrades: [silencer] }] }
  - { name: guns-5, models: [{ model: warden, count: 3, slot: heavy-support, take: [repeater], sell: [carbine, hand-gun], upgrades: [silencer] }] }
