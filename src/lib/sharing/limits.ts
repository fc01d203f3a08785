/** Of one encrypted message. The embedded broker drops whoever sends more. */
export const MAX_PAYLOAD_BYTES = 256 * 1024;
export const MAX_GUESTS = 24;
export const MAX_CO_GMS = 3;
/** A guest has at most this many intents on their way, and the host remembers as many answers. */
export const MAX_PENDING = 16;

/** Both ends speak at least this often, which also restores a view that was erased. */
export const HEARTBEAT_MS = 3000;
/** Whoever has not been heard for this long is taken to be away. */
export const SILENCE_MS = 9000;
/** A host that has been closed or asleep for this long has to approve its co-GMs again. */
export const APPROVAL_MS = 12 * 3_600_000;
