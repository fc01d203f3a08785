<!-- Imported here, the names of its many files stay out of every first visit. -->
{#await import('#lib/ui/sharing/overlay/OverlayPage.svelte') then { default: OverlayPage }}
	<OverlayPage />
{/await}
