/** What a dialog asks to be done at the table. `move` is whatever the card does in play. */
export type Ask = 'move' | 'turn' | 'wiggle' | 'scan' | 'token';

/** Hears of it, until the returned function is called. */
export type OnAsk = (ask: Ask) => () => void;

/** The context key of an `OnAsk`. Simulated cards use it to offer the move that is wanted. */
export const ON_ASK = Symbol();
