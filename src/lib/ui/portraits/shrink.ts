import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { MAX_PORTRAIT_CHARACTERS } from '#lib/party/portraits.ts';

export const MAX_PICTURE_MB = 30;
/** About the size at which a TV shows it. */
const SIDE_PX = 256;

/** A small square JPEG of the picture, as a data URL. */
export async function shrink(file: Blob): Promise<Outcome<string, 'too-large' | 'not-a-picture'>> {
	if (file.size > MAX_PICTURE_MB * 1e6) return fail('too-large');
	const picture = await createImageBitmap(file).catch(() => undefined);
	const canvas = Object.assign(document.createElement('canvas'), {
		width: SIDE_PX,
		height: SIDE_PX
	});
	const pen = canvas.getContext('2d');
	if (!picture || !pen) return fail('not-a-picture');

	const side = Math.min(picture.width, picture.height);
	// In a tall picture, the face is near the top.
	const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 6];
	pen.fillStyle = '#d8cfb9';
	pen.fillRect(0, 0, SIDE_PX, SIDE_PX);
	pen.imageSmoothingQuality = 'high';
	pen.drawImage(picture, left, top, side, side, 0, 0, SIDE_PX, SIDE_PX);
	picture.close();
	const url = canvas.toDataURL('image/jpeg', 0.8);
	return url.length > MAX_PORTRAIT_CHARACTERS ? fail('too-large') : succeed(url);
}
