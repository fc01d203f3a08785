export type Shelf = 'party' | 'encounter' | 'creature' | 'fight';

export const CURRENT_PARTY_KEY = 'current-party';

export function itemKey(shelf: Shelf, id: string): string {
	return `${shelf}/${id}`;
}

export function stepPrefix(fight: string): string {
	return `step/${fight}/`;
}

/** Padded, so that steps sort in their order. */
export function stepKey(fight: string, index: number): string {
	return stepPrefix(fight) + String(index).padStart(8, '0');
}
