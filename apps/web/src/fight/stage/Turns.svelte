<!-- @component The order of turns, and whom the table is waiting for. -->
<script lang="ts">
  import Ribbon from './Ribbon.svelte';
  import Waiting from './Waiting.svelte';
</script>

<div class="turns">
  <Ribbon />
  <div class="grow"><Waiting /></div>
</div>

<style>
  .turns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: var(--space-3);
    padding-inline-end: var(--corner, 0);

    &:not(:has(:global(p))) {
      display: none;
    }
  }

  @container scene (width >= 44rem) {
    .turns:has(:global(ol)) {
      grid-template-columns: minmax(0, 1fr) fit-content(33%);
      align-items: center;
    }
  }
</style>
