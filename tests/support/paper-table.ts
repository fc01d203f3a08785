import type { Canvas } from '@napi-rs/canvas';
import type { Page } from '@playwright/test';
import type { Pixels } from '#lib/devices/camera/picture.ts';
import type { Marker } from '#lib/sight/markers.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { layOut, POKER } from '#lib/ui/print/sheets.ts';
import { type FakeCamera, FILM } from '../rig/fake-camera.ts';
import { printToPaper } from './paper.ts';
import { byLamplight, drawTable } from './pictures.ts';

const STAND = { ...FILM, distanceM: 0.65, elevationDeg: 50 };

/** Cards cut from the app's own PDF, lying before Chromium's camera. */
export class PaperTable {
	readonly #camera: FakeCamera;
	readonly #faces: Map<string, Pixels>;
	#lying: Record<string, string | undefined> = {};

	private constructor(camera: FakeCamera, faces: Map<string, Pixels>) {
		this.#camera = camera;
		this.#faces = faces;
	}

	/** `page` shows camera cards on the print page, for these heroes and then for the GM. */
	static async print(page: Page, camera: FakeCamera, heroes: string[]): Promise<PaperTable> {
		const sheets = await printToPaper(page);
		const deck = [...heroes, 'GM'].map((name) => [`${name} G`, `${name} R`] as const);
		const faces = layOut(deck, 'a4', 'fold-over', POKER).flatMap((sheet, index) =>
			sheet.faces.map(({ face, left, top }) => {
				const cut = sheets[index]!.cut({ ...POKER, left, top });
				return [face, cut.getContext('2d').getImageData(0, 0, cut.width, cut.height)] as const;
			})
		);
		return new PaperTable(camera, new Map(faces));
	}

	/** As in `{ Alda: 'GT', Bren: 'R' }`. The others stay, and `undefined` hides a card. */
	lay(
		cards: Record<string, string | undefined>,
		stand: Partial<typeof STAND> = {},
		only?: string[]
	): void {
		this.#lying = { ...this.#lying, ...cards };
		this.#camera.show(this.film(stand, only).picture);
	}

	/** The table as a camera sees it that has `only` these cards in view, and where their markers are. */
	film(
		stand: Partial<typeof STAND> = {},
		only = Object.keys(this.#lying)
	): { picture: Canvas; truth: Marker[] } {
		const lying = Object.entries(this.#lying).flatMap(([name, pose], index) => {
			if (!pose || !only.includes(name)) return [];
			const degrees = 70 * index + (pose.endsWith('T') ? 80 : 0);
			return {
				number: index,
				colour: pose.startsWith('G') ? ('green' as const) : ('red' as const),
				spot: { x: 0.15 * (index - 1.5), y: index % 2 ? 0.08 : -0.07, degrees },
				face: this.#faces.get(`${name} ${pose[0]}`)
			};
		});
		const { picture, truth } = drawTable(lying, viewpointOf({ ...STAND, ...stand }));
		return { picture: byLamplight(picture, 1), truth };
	}
}
