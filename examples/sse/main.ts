import { subscribe } from './client.ts'
import { type Connection, startFeedServer } from './server.ts'

const CONNECTIONS: Connection[] = [
  { events: 3, ending: 'truncate mid-event' },
  'busy',
  'reset',
  // Healthy for longer than the reconnect budget.
  { events: 7, interval: 500 },
  { events: 2 },
]

await using feed = await startFeedServer({ retry: 100, plan: (connection) => CONNECTIONS[connection] })

for await (const { data } of subscribe(feed.url, { reconnectBudget: 3000 })) console.log(data)

for (const { lastEventId, connection = 'the end' } of feed.connectionLog) {
  console.log(`A connection after event ${lastEventId} met`, connection)
}
