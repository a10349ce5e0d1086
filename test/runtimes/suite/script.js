/** Sets a script up on the test's server. Returns its URL, and ways to see the requests that reached it. */
export async function registerScript(origins, steps, { origin = origins.home, ...settings } = {}) {
  const setup = await fetch(`${origins.home}/scripts`, { method: 'POST', body: JSON.stringify({ steps, ...settings }) })
  const id = await setup.text()
  const requests = async () => (await fetch(`${origins.home}/requests/${id}`)).json()
  return {
    url: `${origin}/respond/${id}`,
    requests,
    count: async () => (await requests()).length,
    header: async (name) => (await requests()).map(({ headers }) => headers[name] ?? null),
    async reached(count) {
      while ((await requests()).length < count) await new Promise((resolve) => setTimeout(resolve, 20))
    },
  }
}
