<script lang="ts">
  let { page }: { page: number } = $props();
</script>

<p class="notice accent">
  Whoever lives here is on <b>page {page}</b> of your monster manual. Any bestiary will do.
</p>
