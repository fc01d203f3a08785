<script lang="ts">
	import { m } from '#lib/messages/messages.js';
</script>

<h1>{m.tagline()}</h1>
