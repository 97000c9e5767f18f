<script lang="ts">
  import Fight from '../../fight/Fight.svelte';
  import { screens } from './screens.ts';
</script>

<Fight {screens} />
