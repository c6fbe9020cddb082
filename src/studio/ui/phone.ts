import { css, type CSSResult } from 'lit'

/** The media query for a phone held sideways, where height is what is short. */
export const sideways: CSSResult = css`(max-height: 500px) and (min-width: 560px)`
