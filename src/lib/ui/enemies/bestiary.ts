import { type Bestiary, bestiaryOf } from '#lib/campaign/bestiary.ts';
import { getCampaign } from '../kit/campaign.ts';
import { watch } from '../kit/watch.ts';

/** For a component that is being set up. It is read anew, since a restore or another tab may have changed it. */
export function openBestiary(): Bestiary {
	const bestiary = bestiaryOf(getCampaign().library);
	void bestiary.read();
	return watch(bestiary);
}
