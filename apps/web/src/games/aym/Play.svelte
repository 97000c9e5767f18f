<script lang="ts">
  import Fight from '../../fight/Fight.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import { screens } from './screens.ts';
</script>

<div class="arcade">
  <Lobby />
  <Fight {screens} />
</div>
