import type { Locator } from '@playwright/test';
import { Screen } from './screen.ts';

/** The longest stretch that the virtual table plays in one frame. */
const FRAME_S = 3;

/** The virtual table in English, on a clock that moves only when told to. */
export class VirtualScreen extends Screen {
	get commentary(): Locator {
		return this.page.getByRole('status', { name: 'Commentary' });
	}

	/** The card on the table, rather than its picture on the fight screen. */
	card(hero: string): Locator {
		return this.page.getByRole('group', { name: `${hero}’s card` });
	}

	signal(hero: string): Locator {
		return this.page.getByRole('figure', { name: `Signal: ${hero}` });
	}

	/** `arrive` leads to the page; the default goes straight there. */
	async open(arrive: () => Promise<unknown> = () => this.page.goto('/try/')): Promise<void> {
		await this.page.clock.install();
		await arrive();
		await this.card('Alda').waitFor();
		await this.page.clock.pauseAt(Date.now() + 60_000);
	}

	async wait(seconds: number): Promise<void> {
		for (let left = seconds; left > 0; left -= FRAME_S) {
			await this.page.clock.fastForward(1000 * Math.min(left, FRAME_S));
		}
	}

	/** Each move is given the time to be made and read. */
	async play(hero: string, ...moves: ('Flip' | 'Turn' | 'Knock' | 'Scan')[]): Promise<void> {
		for (const move of moves) {
			await this.press(new RegExp(`^${move}`), this.card(hero));
			await this.wait(2);
		}
	}

	async lookAt(hero: string): Promise<void> {
		await this.page.getByRole('radiogroup').getByText(hero).click();
		// Or, on a stopped clock, the next touch could be the second half of a double tap.
		await this.wait(0.4);
	}

	/** How the card on the table is drawn, as in `cards()`. */
	drawn(hero: string): Promise<string> {
		return this.card(hero)
			.locator('.place > .card')
			.evaluate((card) => {
				const [x, y, z, angle] = getComputedStyle(card).rotate.split(' ');
				const { m11, m12, m33 } = new DOMMatrix(`rotate3d(${x},${y},${z},${angle})`);
				return (m33 > 0 ? 'G' : 'R') + (Math.abs(m12) > Math.abs(m11) ? 'T' : '');
			});
	}

	/** Axe needs timers, so the clock runs from here on. */
	override async expectAccessible(): Promise<void> {
		await this.page.clock.resume();
		await super.expectAccessible();
	}
}
