<script lang="ts">
	import { clamp } from '#lib/clamp.ts';
	import { m } from '#lib/messages/messages.js';
	import { MAX_METER, type Meter } from '#lib/rules/fight.ts';
	import { describeMeter } from '#lib/words/meters.ts';

	const { meter, onchange }: { meter?: Meter; onchange: (meter?: Meter) => void } = $props();
	const CLOCK_SIZES = [4, 6, 8];
	const STEPS = { hp: [-10, -5, -1, 1, 5], clock: [-1, 1, 2, 3] };
	let hp = $state(10);

	function step(from: Meter, by: number): void {
		const value = clamp(from.value + by, 0, from.max);
		if (value !== from.value) onchange({ ...from, value });
	}
</script>

<div class="stack">
	{#if meter}
		<div class="row">
			<output class="name">{describeMeter(meter)}</output>
			<progress class="grow" value={meter.value} max={meter.max} aria-hidden="true"></progress>
			<button class="quiet" onclick={() => onchange()}>{m.remove()}</button>
		</div>
		<div class="row">
			{#each STEPS[meter.kind] as by (by)}
				<button class="grow" onclick={() => step(meter, by)}>
					{by < 0 ? `−${-by}` : `+${by}`}
				</button>
			{/each}
		</div>
	{:else}
		<form
			class="row"
			onsubmit={(event) => {
				event.preventDefault();
				onchange({ kind: 'hp', value: hp, max: hp });
			}}
		>
			<input
				class="grow"
				type="number"
				min="1"
				max={MAX_METER}
				required
				aria-label={m.hit_points()}
				bind:value={hp}
			/>
			<button>{m.track_hp()}</button>
		</form>
		<div class="row">
			{#each CLOCK_SIZES as max (max)}
				<button class="grow" onclick={() => onchange({ kind: 'clock', value: 0, max })}>
					{m.clock_of({ max })}
				</button>
			{/each}
		</div>
	{/if}
</div>
