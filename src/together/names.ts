// The names under which a client connects and stores. The playground lets just these through its sandbox's wall.

export const connection = 'sheen:together'

/** Where a tab keeps its room and its token, so that a reload returns to the same seat. */
export const ticketKey = 'tab:sheen:together'

/** The end of the relay's address. */
export const relayPath = 'together'
