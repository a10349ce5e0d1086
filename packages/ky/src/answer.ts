import { type Lease, ResponseAnswer } from '@forbear/core/adapter'
import { interceptReads } from '@forbear/core/internal'

/** For an error body whose read starts after the deadline. It is short, because the caller is still awaiting the call. */
const IN_CALL_GRACE_MS = 10

/** A response whose body ky may buffer through its stream, which the deadline must then cover too. */
export class KyAnswer extends ResponseAnswer {
  /** ky reads an error body before it settles the call, and a body that it measures afterwards. */
  streamRead: 'during-call' | 'after-call' | undefined

  override handOver(deadline: Lease): void {
    const body = this.streamRead && (deadline.relaysAbort || deadline.hasDeadline) && this.takeStream()
    if (!body) return super.handOver(deadline)
    let timeoutAt: number | undefined
    const readWithDeadline = <Value>(reading: Promise<Value>): Promise<Value> => {
      timeoutAt ??= deadline.getTimeoutAt(this.streamRead === 'during-call' ? IN_CALL_GRACE_MS : undefined)
      return deadline.read(reading, timeoutAt)
    }
    deadline.relay(body, false)
    this.putStream(interceptReads(body, readWithDeadline, () => deadline.release()))
  }
}
