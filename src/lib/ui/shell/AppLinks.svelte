<script lang="ts">
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
</script>

<nav class="row wrap" aria-label={m.more_pages()}>
	<a class="button" href={resolve('/')}>Greenside</a>
</nav>
