/** What to save, to resume a campaign after a restart. */
export interface CampaignState {
  /** When the campaign ends, in epoch ms. `NaN` while UTC is unknown, which resuming refuses. */
  deadline: number
  /** The latest time that a server asked for, in epoch ms; 0 if none has. */
  notBefore: number
}

/** One deadline for many calls. */
export interface Campaign extends Readonly<CampaignState> {
  /** The current generation's signal. It fires on expiry, `cancel()` and `supersede()`. */
  readonly signal: AbortSignal
  /** Ms until the deadline; 0 once it has passed. */
  remaining(): number
  /** Ends every call, present and future, with `aborted`. */
  cancel(): void
  /** Ends the present calls with `superseded`, and starts a new generation under the same deadline. */
  supersede(): void
  /** The state to save, which `JSON.stringify` writes. */
  toJSON(): CampaignState
}
