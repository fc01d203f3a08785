import { createContext } from 'svelte';
import type { Campaign } from '#lib/campaign/campaign.ts';

export const [getCampaign, setCampaign] = createContext<Campaign>();
