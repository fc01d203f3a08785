/** The dialog that is open over a fight. */
export type FightDialog =
	| { kind: 'hero' | 'enemy'; id: string }
	| { kind: 'menu' | 'cards' | 'add-enemies' | 'attack' | 'heroes' | 'log' | 'shortcuts' };
