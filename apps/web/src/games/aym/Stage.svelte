<script lang="ts">
  import Stage from '../../fight/Stage.svelte';
  import Score from './lobby/Score.svelte';
  import { screens } from './screens.ts';
</script>

<div class="arcade">
  <Score />
  <Stage {screens} />
</div>
