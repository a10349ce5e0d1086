import { createCampaign } from 'forbear'
import { manualClock } from 'forbear/testing'
import { describe, expect, test, vi } from 'vitest'
import { CLIENTS } from '../support/clients.js'
import { createRetryAfterResponse, EPOCH, neverSettle, respondAfter, skipWaits, stallFor } from '../support/fixture.js'
import { createFixture } from '../support/mocked.js'

describe('a campaign', () => {
  test.for([
    ['maxDuration', {}],
    ['maxDuration', { maxDuration: -1 }],
    ['deadline', { deadline: '2026' }],
    ['deadline', { deadline: null }],
    ['notBefore', { maxDuration: 1, notBefore: Number.NaN }],
    ['timeout', { timeout: 1 }],
  ])('names a bad %s', ([name, options]) => {
    expect(() => createCampaign(options)).toThrow(`\`${name}\``)
  })

  test('runs down on monotonic time, and its signal fires at the end', async () => {
    const clock = manualClock(EPOCH)
    const campaign = createCampaign({ maxDuration: 1000, clock })
    const { signal } = campaign
    clock.setUtc({ epochMs: EPOCH + 1e6 })
    await clock.advance(999)
    expect([campaign.remaining(), campaign.deadline, signal.aborted]).toEqual([1, EPOCH + 1000, false])
    await clock.advance(2)
    expect([campaign.remaining(), signal.reason.name]).toEqual([0, 'TimeoutError'])
  })

  test('gets a new signal under the same deadline when superseded, and none once cancelled', () => {
    const clock = manualClock(EPOCH)
    const campaign = createCampaign({ maxDuration: 1000, clock })
    const { signal } = campaign
    campaign.supersede()
    expect([signal.aborted, campaign.signal.aborted, campaign.deadline]).toEqual([true, false, EPOCH + 1000])
    campaign.cancel()
    campaign.supersede()
    expect([campaign.signal.aborted, clock.pendingTimers()]).toEqual([true, 0])
  })

  test('resumes with the earlier of its saved deadline and `maxDuration`, less the uncertainty', () => {
    const clock = manualClock(EPOCH)
    const getRemainingMs = (options) => createCampaign({ deadline: EPOCH + 5000, clock, ...options }).remaining()
    expect([getRemainingMs(), getRemainingMs({ maxDuration: 9000 }), getRemainingMs({ maxDuration: 100 })]).toEqual([
      5000, 5000, 100,
    ])
    clock.setUtc({ epochMs: EPOCH, uncertainty: 300 })
    expect([getRemainingMs(), getRemainingMs({ deadline: EPOCH - 1 })]).toEqual([4700, 0])
  })

  test('resumes from its own JSON', () => {
    const clock = manualClock(EPOCH)
    const saved = JSON.parse(JSON.stringify(createCampaign({ maxDuration: 1000, clock })))
    expect([saved, createCampaign({ ...saved, clock }).remaining()]).toEqual([
      { deadline: EPOCH + 1000, notBefore: 0 },
      1000,
    ])
  })

  test('starts while UTC is unknown, but does not resume', async () => {
    const clock = manualClock()
    clock.setUtc(undefined)
    expect(() => createCampaign({ deadline: EPOCH, clock })).toThrow('UTC')
    const campaign = createCampaign({ maxDuration: 1000, clock })
    await clock.advance(400)
    clock.setUtc({ epochMs: EPOCH })
    expect([campaign.remaining(), campaign.deadline]).toEqual([600, EPOCH + 600])
  })
})

describe.each(CLIENTS)('$name', { tags: ['full'] }, (client) => {
  async function createCampaignFixture(script, options, policy) {
    const clock = manualClock(EPOCH)
    const campaign = createCampaign({ maxDuration: 10_000, clock, ...options })
    const onGiveUp = vi.fn()
    const reasons = () => onGiveUp.mock.calls.map(([{ reason }]) => reason)
    return { campaign, reasons, ...(await createFixture(client, script, { clock, campaign, onGiveUp, ...policy })) }
  }

  test('calls share one deadline, after which none is sent', async () => {
    const { run, requests, reasons } = await createCampaignFixture([respondAfter(7000, 200), stallFor(3000)])
    expect((await run()).ok).toBe(true)
    const [aborted, late] = [await run(), await run()]
    expect([client.isTimeout(aborted.error), aborted.info.elapsed, client.isTimeout(late.error)]).toEqual([
      true,
      3000,
      true,
    ])
    expect([requests.length, reasons()]).toEqual([2, ['deadline', 'deadline']])
  })

  test("a call's own earlier deadline holds, and does not end the campaign", async () => {
    const { run, campaign } = await createCampaignFixture([stallFor(100)], {}, { maxDuration: 100 })
    expect([(await run()).info.reason, campaign.signal.aborted]).toEqual(['deadline', false])
  })

  test('a campaign counts as a deadline for `maxWait`', async () => {
    const { run } = await createCampaignFixture([createRetryAfterResponse(503, 600), 200], { maxDuration: 1e6 })
    expect((await run()).ok).toBe(true)
  })

  test('an override may bring the campaign', async () => {
    const { run, clock } = await createFixture(client, [createRetryAfterResponse(503, 5)])
    const campaign = createCampaign({ maxDuration: 1000, clock })
    expect([(await run({ forbear: { campaign } })).info.reason, campaign.notBefore]).toEqual(['deferred', EPOCH + 5000])
  })

  describe.for([
    ['cancel', 'aborted'],
    ['supersede', 'superseded'],
  ])('%s()', ([end, reason]) => {
    test('ends a wait, whose timer starts nothing', async () => {
      const { start, campaign, clock, requests, reasons } = await createCampaignFixture([503])
      const pending = start()
      await clock.nextWait()
      campaign[end]()
      const { error } = await pending
      const cause = error.cause ?? error
      expect([client.isAbort(error, cause), cause.name]).toEqual([true, 'AbortError'])
      await clock.advance(5000)
      expect([requests.length, reasons()]).toEqual([1, [reason]])
    })

    test("ends an attempt in flight, and the error has the call's report", async () => {
      const { run, campaign, reasons } = await createCampaignFixture([() => campaign[end]() ?? neverSettle()])
      const { info } = await run()
      expect([reasons(), info?.reason]).toEqual([[reason], reason])
    })

    test("is the reason also where the caller passes the campaign's signal", async () => {
      const { run, campaign, reasons } = await createCampaignFixture([() => campaign[end]() ?? neverSettle()])
      await run({ signal: campaign.signal })
      expect(reasons()).toEqual([reason])
    })

    test('decides whether a later call goes out', async () => {
      const { run, campaign, requests } = await createCampaignFixture([200])
      campaign[end]()
      const expected = end === 'supersede'
      expect([(await run()).ok, requests.length > 0]).toEqual([expected, expected])
    })
  })

  test("a server's time moves `notBefore` forward only, and onChange is called", async () => {
    const onChange = vi.fn()
    const { run, campaign } = await createCampaignFixture(
      [createRetryAfterResponse(503, 2), createRetryAfterResponse(429, 0), createRetryAfterResponse(503, 60)],
      { onChange },
    )
    expect([(await run()).info.reason, campaign.notBefore]).toEqual(['deferred', EPOCH + 63_000])
    expect(onChange.mock.calls.flat()).toEqual(
      [2000, 63_000].map((ms) => ({ deadline: EPOCH + 10_000, notBefore: EPOCH + ms })),
    )
  })

  test('an onChange that throws changes nothing', async () => {
    const { run } = await createCampaignFixture([createRetryAfterResponse(503, 2), 200], {
      onChange: () => JSON.parse('{'),
    })
    expect((await run()).ok).toBe(true)
  })

  test('a first attempt waits for `notBefore`, also in a new generation', async () => {
    const { run, campaign, getRequestTimes } = await createCampaignFixture(
      [createRetryAfterResponse(503, 3), 200],
      {},
      { retries: 0 },
    )
    await run()
    campaign.supersede()
    await run()
    expect(getRequestTimes()).toEqual([0, 3000])
  })

  test("a resumed campaign's first attempt is admitted like a retry", async () => {
    const saved = { deadline: EPOCH + 5000, notBefore: EPOCH + 4000 }
    const { run, requests, clock } = await createCampaignFixture([200], saved)
    const { error, info } = await run({ forbear: { reserve: 1000 } })
    expect([requests, clock.now(), client.isTimeout(error)]).toEqual([[], 0, true])
    expect(info).toMatchObject({ reason: 'deferred', retryAt: saved.notBefore, attempts: [] })
    expect([(await run()).ok, requests[0].at]).toEqual([true, 4000])
  })

  test('an abort ends the wait for `notBefore`', async () => {
    const controller = new AbortController()
    const { start, clock, requests, reasons } = await createCampaignFixture([200], { notBefore: EPOCH + 4000 })
    const pending = start({ signal: controller.signal })
    await clock.nextWait()
    controller.abort('enough')
    expect(client.isAbort((await skipWaits(clock, pending)).error, 'enough')).toBe(true)
    expect([requests, reasons()]).toEqual([[], ['aborted']])
  })

  test('a call that is aborted beforehand is reported', async () => {
    const { run, reasons } = await createCampaignFixture([200])
    await run({ signal: AbortSignal.abort('enough') })
    expect(reasons()).toEqual(['aborted'])
  })
})
