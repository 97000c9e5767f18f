<script lang="ts">
  import Stage from '../../fight/Stage.svelte';
  import { screens } from './screens.ts';
</script>

<Stage {screens} />
