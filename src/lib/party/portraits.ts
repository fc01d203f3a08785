export const MAX_PORTRAITS = 60;
export const MAX_PORTRAIT_CHARACTERS = 100_000;

/** A hero by id. Enemies go by their group's name, so that one picture serves every later goblin. */
export type Sitter = `hero:${string}` | `enemy:${string}`;

export interface Portrait {
	of: string;
	/** A JPEG, as a data URL. */
	picture: string;
}

export function enemySitter({ name, group }: { name: string; group?: string }): Sitter {
	return `enemy:${(group ?? name).toLowerCase()}`;
}

export function findPortrait(
	portraits: Portrait[] | undefined,
	sitter: Sitter
): string | undefined {
	return portraits?.find(({ of }) => of === sitter)?.picture;
}

/** Without a picture, the portrait is taken away. */
export function withPortrait<Holder extends { portraits?: Portrait[] }>(
	party: Holder,
	sitter: Sitter,
	picture?: string
): Holder {
	const others = party.portraits?.filter(({ of }) => of !== sitter) ?? [];
	return { ...party, portraits: picture ? [...others, { of: sitter, picture }] : others };
}
