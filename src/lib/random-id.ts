import { customAlphabet } from 'nanoid';

/** Fifty random bits, in characters that a tag's URL allows and that are hard to confuse. */
export const randomId: () => string = customAlphabet('abcdefghijkmnpqrstuvwxyz23456789', 10);
