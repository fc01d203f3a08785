<!-- Imported here, the names of its many files stay out of every first visit. -->
{#await import('#lib/ui/sharing/guest/JoinPage.svelte') then { default: JoinPage }}
	<JoinPage />
{/await}
