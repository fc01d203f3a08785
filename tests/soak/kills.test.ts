import { test } from '../rig/fixtures.ts';
import { survivesKills } from '../support/kills.ts';

test('fifty kills lose nothing that was shown as saved', ({ context }) =>
	survivesKills(context, 50));
